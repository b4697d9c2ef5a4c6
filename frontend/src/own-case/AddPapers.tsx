import { FolderOpen, Upload } from "lucide-react";
import { type ChangeEvent, useRef, useState } from "react";
import { useTyped } from "../preferences/stored";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Button } from "../ui/Button";
import { Field } from "../ui/fields";
import { Failure, Notice, Waiting } from "../ui/states";
import { dropped, isLitter } from "./dropped";
import type { Uploading } from "./useUpload";

export function DropZone({ upload, progress, pages, refused }: Uploading) {
  const t = useWords("own-case");
  const [over, setOver] = useState(false);
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const chosen = ({ target }: ChangeEvent<HTMLInputElement>) => {
    const all = Array.from(target.files ?? []).filter((file) => !file.webkitRelativePath.split("/").some(isLitter));
    upload.mutate({ files: all, visibility: "mine" });
    target.value = "";
  };
  return (
    <div className="stack">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: its buttons do the same by keyboard */}
      <div
        className="empty drop"
        data-over={over}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          upload.mutate({ files: dropped(event.dataTransfer), visibility: "mine" });
        }}
      >
        <strong>{t.drop}</strong>
        <p className="small">{t.dropLead}</p>
        <div className="row">
          <Button icon={Upload} disabled={upload.isPending} onClick={() => files.current?.click()}>
            {t.chooseFiles}
          </Button>
          <Button icon={FolderOpen} disabled={upload.isPending} onClick={() => folder.current?.click()}>
            {t.chooseFolder}
          </Button>
        </div>
        <input ref={files} type="file" hidden multiple onChange={chosen} />
        <input ref={folder} type="file" hidden onChange={chosen} {...{ webkitdirectory: "" }} />
        {upload.isPending && (
          <Waiting>{t.uploading({ name: progress.name, at: progress.done + 1, all: progress.all })}</Waiting>
        )}
        {upload.isPending && pages && (
          <p className="muted small">
            {t.uploadingPage({ name: pages.name, page: pages.done + 1, pages: pages.total })}
          </p>
        )}
      </div>
      {upload.data === 0 && <Notice tone="warn">{t.noFiles}</Notice>}
      {refused.map(({ name, reason }, at) => (
        <Notice key={at} tone="bad">
          <strong>{t.notAdded({ name })}</strong> <Reason reason={reason} />
        </Notice>
      ))}
      <Failure error={upload.error} />
    </div>
  );
}

export function Sketch({ upload, onSent }: Pick<Uploading, "upload"> & { onSent: () => void }) {
  const t = useWords("own-case");
  const [text, setText] = useTyped("sketch", "");
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        upload.mutate(
          { files: [new File([text], t.sketchFile)], visibility: "public" },
          {
            onSuccess() {
              setText(null);
              onSent();
            },
          },
        );
      }}
    >
      <Field label={t.sketch} hint={t.sketchHint}>
        <textarea rows={6} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      <Button type="submit" disabled={!text.trim() || upload.isPending}>
        {t.useSketch}
      </Button>
    </form>
  );
}
