import { useMutation } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { api, body } from "../api/client";
import type { Schema } from "../api/types";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Notice } from "../ui/states";
import { Refused } from "./controls";

/** Offers the models that run on the same machine as Moot. Nothing is asked until the button is pressed. */
export function FindModels({ onChoose }: { onChoose: (found: Schema<"FoundModel">) => void }) {
  const t = useWords("settings");
  const find = useMutation({ mutationFn: () => body(api.POST("/api/settings/find")) });
  return (
    <div className="stack tight">
      <div className="row">
        <Button look="small" icon={Search} disabled={find.isPending} onClick={() => find.mutate()}>
          {t.find}
        </Button>
        {find.data?.map((found) => (
          <Button key={found.api_base + found.model} look="small" onClick={() => onChoose(found)}>
            {t.servers[found.server]}: {found.model.split("/").at(-1)}
          </Button>
        ))}
      </div>
      {find.data?.length === 0 && <Notice>{t.foundNone}</Notice>}
      <Refused error={find.error} />
    </div>
  );
}
