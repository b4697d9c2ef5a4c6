import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/fields";
import { download } from "./download";

export type Format = "html" | "docx" | "md";

type Props = {
  lead: string;
  look?: string;
  hasFormats?: boolean;
  request: (format: Format, fields: FormData) => Parameters<typeof download>[0];
  children?: ReactNode;
};

/** The Export button and its dialog. */
export function Exporter({ lead, look, hasFormats = true, request, children }: Props) {
  const t = useWords("exports");
  const [open, setOpen] = useState(false);
  const [format, setFormat] = useState<Format>("html");
  const saving = useMutation({
    mutationFn: (fields: FormData) => download(request(format, fields)),
    onSuccess: () => setOpen(false),
  });
  const close = () => {
    setOpen(false);
    saving.reset();
  };
  return (
    <>
      <Button look={look} icon={Download} onClick={() => setOpen(true)}>
        {t.export}
      </Button>
      {open && (
        <Dialog
          title={t.export}
          description={lead}
          confirm={t.download}
          request={saving}
          onConfirm={(fields) => saving.mutate(fields)}
          onClose={close}
        >
          {children}
          {hasFormats && <Segments label={t.format} options={t.formats} value={format} onChange={setFormat} />}
        </Dialog>
      )}
    </>
  );
}
