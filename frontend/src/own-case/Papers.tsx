import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { DocumentLink } from "../documents/Reading";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Badge } from "../ui/Badge";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/fields";
import { Failure, Notice } from "../ui/states";
import { Erase } from "./Erase";
import { HeldInHearings, type Holders, holdersOf, Removes, Stays } from "./Holders";
import { LooksPublic, Packet } from "./MakePublic";
import type { CaseFile, OwnCase, Visibility } from "./queries";
import { useMark } from "./useMark";

type Change = { file: CaseFile; visibility: Visibility };

type WithdrawProps = Change & { id: string; holders: Holders; onClose: () => void };

/** Takes a paper from a side, after showing what goes with it and which copies remain. */
function Withdraw({ id, file, visibility, holders: { removes, hearings, stays }, onClose }: WithdrawProps) {
  const t = useWords("own-case");
  const mark = useMark(id);
  return (
    <Dialog
      danger
      title={t.withdrawTitle({ name: file.name, mark: t.visibility[visibility] })}
      description={t.withdrawLead}
      confirm={t.withdraw}
      request={mark}
      onConfirm={() => mark.mutate({ files: [file], visibility, discard: true }, { onSuccess: onClose })}
      onClose={onClose}
    >
      {hearings.length > 0 && (
        <section className="stack tight">
          <h3>{t.hearingsKeep}</h3>
          <HeldInHearings hearings={hearings} />
        </section>
      )}
      <Stays stays={stays} />
      <Removes removes={removes} />
    </Dialog>
  );
}

export function Papers({ own }: { own: OwnCase }) {
  const t = useWords("own-case");
  const { pages } = useWords("documents");
  const mark = useMark(own.id);
  const [doomed, setDoomed] = useState<CaseFile>();
  /** Marks the paper, or gives what the user must see first. */
  const change = useMutation({
    async mutationFn({ file, visibility }: Change) {
      if (visibility === file.visibility) return;
      if (visibility !== "public") {
        const holders = await holdersOf(own.id, file);
        const affected = [...holders.removes, ...holders.hearings, ...holders.stays];
        if (affected.length > 0) return { file, visibility, holders };
      }
      await mark.mutateAsync({ files: [file], visibility });
    },
  });
  return (
    <>
      <LooksPublic own={own} />
      <ul className="card ruled">
        {own.files.map((file) => (
          <li key={file.id} className="stack tight paper">
            <div className="row spread">
              <p className="notice-text">
                <DocumentLink id={file.id} name={file.name} />{" "}
                <span className="muted fine">{pages({ count: file.pages ?? 1 })}</span>{" "}
                {file.looks_public && file.visibility === "mine" && <Badge tone="warn">{t.filed}</Badge>}
              </p>
              <div className="row">
                <Segments
                  label={t.whoSees({ name: file.name })}
                  options={t.visibility}
                  value={file.visibility ?? "mine"}
                  onChange={(visibility) => change.mutate({ file, visibility })}
                />
                <IconButton icon={Trash2} label={t.eraseFile({ name: file.name })} onClick={() => setDoomed(file)} />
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
      <Failure error={change.error} />
      <Packet own={own} />
      {change.data && <Withdraw id={own.id} {...change.data} onClose={change.reset} />}
      {doomed && (
        <Erase id={own.id} file={doomed} onErased={() => setDoomed(undefined)} onClose={() => setDoomed(undefined)} />
      )}
    </>
  );
}
