import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { ApiError, api, body } from "../api/client";
import { DocumentLink } from "../documents/Reading";
import { useWords as useDocumentWords } from "../documents/words";
import { Reason } from "../reasons/Reason";
import { Badge } from "../ui/Badge";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/fields";
import { Failure, Notice } from "../ui/states";
import { Erase } from "./Erase";
import { type CaseFile, type OwnCase, refreshOwn, type Visibility } from "./queries";
import { useWords } from "./words";

type Marking = { files: CaseFile[]; visibility: Visibility; discard?: boolean };

function useMark(id: string) {
  return useMutation({
    async mutationFn({ files, visibility, discard }: Marking) {
      for (const file of files) {
        const params = { path: { id, file: file.id }, query: { discard } };
        await body(api.PATCH("/api/own-cases/{id}/files/{file}", { params, body: { visibility } }));
      }
    },
    onSettled: refreshOwn,
  });
}

/** The judge and the opponent are built from public papers alone, so a pleading left private makes a poor hearing. */
export function LooksPublic({ own }: { own: OwnCase }) {
  const t = useWords();
  const mark = useMark(own.id);
  const files = own.files.filter((file) => file.looks_public && file.visibility === "mine");
  if (files.length === 0) {
    const none = own.files.length > 0 && own.files.every((file) => file.visibility !== "public");
    return none && <Notice tone="warn">{t.nonePublic}</Notice>;
  }
  const action = (
    <Button look="small" disabled={mark.isPending} onClick={() => mark.mutate({ files, visibility: "public" })}>
      {t.markPublic(files.length)}
    </Button>
  );
  return (
    <>
      <Notice tone="warn" actions={action}>
        {t.looksPublic(files.map((file) => file.name))}
      </Notice>
      <Failure error={mark.error} />
    </>
  );
}

export function Papers({ own }: { own: OwnCase }) {
  const t = useWords();
  const { pages } = useDocumentWords();
  const mark = useMark(own.id);
  const [doomed, setDoomed] = useState<CaseFile>();
  const { variables: asked } = mark;
  const held = asked && (asked.discard || (mark.error instanceof ApiError && mark.error.code === "held"));
  return (
    <>
      <LooksPublic own={own} />
      <ul className="card ruled">
        {own.files.map((file) => (
          <li key={file.id} className="stack tight paper">
            <div className="row spread">
              <p className="notice-text">
                <DocumentLink id={file.id} name={file.name} />{" "}
                <span className="muted fine">{pages(file.pages ?? 1)}</span>{" "}
                {file.looks_public && file.visibility === "mine" && <Badge tone="warn">{t.filed}</Badge>}
              </p>
              <div className="row">
                <Segments
                  label={t.whoSees(file.name)}
                  options={t.visibility}
                  value={file.visibility ?? "mine"}
                  onChange={(visibility) => mark.mutate({ files: [file], visibility })}
                />
                <IconButton icon={Trash2} label={t.eraseFile(file.name)} onClick={() => setDoomed(file)} />
              </div>
            </div>
            {file.warnings?.map((warning) => (
              <Notice key={warning} tone="warn">
                <Reason reason={warning} />
              </Notice>
            ))}
          </li>
        ))}
      </ul>
      {held ? (
        <Dialog
          danger
          title={t.discardTitle}
          description={t.discardLead}
          confirm={t.discard}
          request={asked.discard ? mark : undefined}
          onConfirm={() => mark.mutate({ ...asked, discard: true }, { onSuccess: mark.reset })}
          onClose={mark.reset}
        />
      ) : (
        <Failure error={mark.error} />
      )}
      {doomed && (
        <Erase id={own.id} file={doomed} onErased={() => setDoomed(undefined)} onClose={() => setDoomed(undefined)} />
      )}
    </>
  );
}
