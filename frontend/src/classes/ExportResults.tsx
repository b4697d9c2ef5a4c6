import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { api, byId } from "../api/client";
import { download } from "../exports/download";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Failure } from "../ui/states";

export function ExportResults({ of, id }: { of: "classes" | "assignments"; id: string }) {
  const t = useWords("classes");
  const save = useMutation({
    mutationFn: () => download(api.GET(`/api/${of}/{id}/results.csv`, { ...byId(id), parseAs: "blob" })),
  });
  return (
    <>
      <Button icon={Download} disabled={save.isPending} onClick={() => save.mutate()}>
        {t.exportCsv}
      </Button>
      <Failure error={save.error} />
    </>
  );
}
