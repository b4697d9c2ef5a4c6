import { useMutation, useQuery } from "@tanstack/react-query";
import { Download, TextCursorInput, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { api, body, byId, queryClient } from "../api/client";
import { download } from "../exports/download";
import { Stays } from "../own-case/Holders";
import { useWords } from "../preferences/words";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field, filled, Segments } from "../ui/fields";
import { type Consultation, consultationQuery, refreshList, useCommand } from "./queries";

export function Actions({ consultation: { id, name } }: { consultation: Consultation }) {
  const t = useWords("consultation");
  const { save } = useWords("common");
  const navigate = useNavigate();
  const [open, setOpen] = useState<"rename" | "export" | "delete" | null>(null);
  const [format, setFormat] = useState<"docx" | "md">("docx");
  const close = () => setOpen(null);
  const renaming = useCommand((name: string) =>
    body(api.PATCH("/api/consultations/{id}", { ...byId(id), body: { name } })),
  );
  const saving = useMutation({
    mutationFn: () =>
      download(
        api.GET("/api/consultations/{id}/export", { params: { path: { id }, query: { format } }, parseAs: "blob" }),
      ),
    onSuccess: close,
  });
  const holders = useQuery({
    queryKey: ["consultation-holders", id],
    queryFn: () => body(api.GET("/api/consultations/{id}/holders", byId(id))),
    enabled: open === "delete",
    gcTime: 0,
    staleTime: 0,
  });
  const deleting = useMutation({
    mutationFn: () => body(api.DELETE("/api/consultations/{id}", byId(id))),
    onSuccess: async () => {
      await navigate("/consultations");
      sessionStorage.removeItem(`question-${id}`);
      queryClient.removeQueries(consultationQuery(id));
      await refreshList();
    },
  });
  return (
    <>
      <IconButton icon={TextCursorInput} label={t.rename} onClick={() => setOpen("rename")} />
      <IconButton icon={Download} label={t.export} onClick={() => setOpen("export")} />
      <IconButton icon={Trash2} label={t.delete} onClick={() => setOpen("delete")} />
      {open === "rename" && (
        <Dialog
          title={t.rename}
          confirm={save}
          request={renaming}
          onConfirm={(fields) => renaming.mutate(filled(fields, "name") ?? "", { onSuccess: close })}
          onClose={close}
        >
          <Field label={t.name}>
            <input name="name" maxLength={200} defaultValue={name} />
          </Field>
        </Dialog>
      )}
      {open === "export" && (
        <Dialog
          title={t.export}
          description={t.exportLead}
          confirm={t.download}
          request={saving}
          onConfirm={() => saving.mutate()}
          onClose={close}
        >
          <Segments label={t.format} options={{ docx: "Word", md: "Markdown" }} value={format} onChange={setFormat} />
        </Dialog>
      )}
      {open === "delete" && (
        <Dialog
          danger
          title={t.deleteTitle}
          description={t.deleteLead}
          confirm={t.delete}
          request={deleting}
          onConfirm={() => deleting.mutate()}
          onClose={close}
        >
          <Stays stays={holders.data?.stays ?? []} />
        </Dialog>
      )}
    </>
  );
}
