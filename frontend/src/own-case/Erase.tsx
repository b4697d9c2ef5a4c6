import { useMutation, useQuery } from "@tanstack/react-query";
import { api, body, queryClient } from "../api/client";
import { refreshHearings } from "../api/queries";
import { forgetBranches } from "../home/forget";
import { useWords } from "../preferences/words";
import { Dialog } from "../ui/Dialog";
import { Check } from "../ui/fields";
import { Loaded } from "../ui/states";
import { settling } from "./check/saving";
import { HeldInHearings, holdersOf, Removes, Stays } from "./Holders";
import { type CaseFile, refreshOwn } from "./queries";

type Props = { id: string; file?: CaseFile; onErased: () => void; onClose: () => void };

/** Erases a case or one of its files, after showing what goes with it and every copy. */
export function Erase({ id, file, onErased, onClose }: Props) {
  const t = useWords("own-case");
  const holders = useQuery({
    queryKey: ["holders", id, file?.id],
    queryFn: () => holdersOf(id, file),
    gcTime: 0,
  });
  const { hearings: held = [], removes = [], stays = [] } = holders.data ?? {};
  const leads = file ? t.eraseFileLeads : t.eraseCaseLeads;
  const erase = useMutation({
    async mutationFn(fields: FormData) {
      // With no choice made, the server refuses if something has taken a copy since the list was read.
      const shown = removes.length + stays.length > 0 ? "keep" : null;
      const hearings = (fields.get("hearings") as "erase" | "keep" | null) ?? shown;
      const query = hearings ? { hearings } : {};
      await settling(id, () =>
        body(
          file
            ? api.DELETE("/api/own-cases/{id}/files/{file}", { params: { path: { id, file: file.id }, query } })
            : api.DELETE("/api/own-cases/{id}", { params: { path: { id }, query } }),
        ),
      );
      if (hearings === "erase") forgetBranches(held.flatMap((each) => each.branches));
    },
    onError: () => void holders.refetch(),
    async onSuccess() {
      if (!file) queryClient.removeQueries({ queryKey: ["own", id] });
      await Promise.all([refreshOwn(), refreshHearings()]);
      onErased();
    },
  });
  return (
    <Dialog
      danger
      title={file ? t.eraseFile({ name: file.name }) : t.eraseCase}
      description={holders.data && leads[held.length + stays.length > 0 ? "copied" : "alone"]}
      confirm={t.erase}
      request={{ isPending: erase.isPending || !holders.data, error: erase.error }}
      onConfirm={erase.mutate}
      onClose={onClose}
    >
      <Loaded query={holders}>
        {({ hearings }) => (
          <>
            <Stays stays={stays} />
            {hearings.length > 0 && (
              <fieldset className="stack tight">
                <legend>{t.held({ count: hearings.length })}</legend>
                <HeldInHearings hearings={hearings} />
                <Check type="radio" name="hearings" value="erase" required>
                  {t.eraseHearings}
                </Check>
                <Check type="radio" name="hearings" value="keep" required>
                  {t.keepHearings}
                </Check>
              </fieldset>
            )}
            {file && <Removes removes={removes} />}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
