import { useMutation } from "@tanstack/react-query";
import { api, body, byId, queryClient } from "../api/client";
import type { Schema } from "../api/types";
import { useWords } from "../preferences/words";
import { Check } from "../ui/fields";
import { Failure } from "../ui/states";
import { useMe } from "./me";

/** On a server with accounts, an author's choice to let the others play a case. */
export function Offer({ own }: { own: Schema<"OwnCase"> }) {
  const t = useWords("account");
  const change = useMutation({
    mutationFn: (offered: boolean) =>
      body(
        offered
          ? api.PUT("/api/own-cases/{id}/offer", byId(own.id))
          : api.DELETE("/api/own-cases/{id}/offer", byId(own.id)),
      ),
    onSuccess: () => queryClient.invalidateQueries(),
  });
  if (!useMe()?.accounts) return null;
  return (
    <div className="card stack tight">
      <Check
        checked={change.isPending ? change.variables : own.offered}
        onChange={(event) => change.mutate(event.target.checked)}
      >
        {t.offer}
      </Check>
      <p className="muted small">{t.offerLead}</p>
      <Failure error={change.error} />
    </div>
  );
}
