import "./check.css";
import { useQuery } from "@tanstack/react-query";
import { Gavel, RefreshCw } from "lucide-react";
import { useState } from "react";
import { hasStatus, queryClient } from "../../api/client";
import { casesQuery } from "../../api/queries";
import { OpenDocument, type Passage } from "../../documents/Reading";
import { SetupDialog } from "../../home/SetupDialog";
import { mainTagOf, tag } from "../../preferences/language";
import { useWords } from "../../preferences/words";
import { Button } from "../../ui/Button";
import { Field, Segments } from "../../ui/fields";
import { Failure, Loaded, Notice } from "../../ui/states";
import { LooksPublic } from "../MakePublic";
import type { OwnCase } from "../queries";
import { Gaps } from "../Ready";
import { Exhibits, Witnesses } from "./Evidence";
import { type Address, type Draft, removed } from "./edits";
import { Heading, Unplaced } from "./Overview";
import { PaperPane } from "./PaperPane";
import { Agreed, Claims, Parties } from "./Pleadings";
import { Progress, ReadAgain, useReadOnce, useReadPapers } from "./ReadPapers";
import { draftQuery, forgetUnsaved, type Saved } from "./saving";
import { CheckingContext, useSavedAsTyped } from "./useChecking";

type Props = { own: OwnCase; saved: Saved; onReadAgain: () => void };

function Checking({ own, saved, onReadAgain }: Props) {
  const t = useWords("own-case");
  const { id, files } = own;
  const { draft, dirty, saving, set } = useSavedAsTyped(id, saved);
  const [open, show] = useState<Address>();
  const [pane, setPane] = useState<"paper" | "case">("case");
  const [shown, setShown] = useState<Passage | undefined>(draft.claims[0]?.source ?? undefined);
  const [beforeRemoval, setBeforeRemoval] = useState<Draft>();
  const [beginning, setBeginning] = useState(false);
  const entry = useQuery(casesQuery).data?.find((each) => each.id === id);
  const passage = files.some((file) => file.id === shown?.document) ? shown : files[0] && { document: files[0].id };
  const { problems, lacks } = saved.standing;
  const lang = draft.procedure.startsWith("prc")
    ? tag("zh")
    : draft.procedure.startsWith("us")
      ? tag("en")
      : mainTagOf(draft.title);
  const edit = (next: Draft) => {
    setBeforeRemoval(undefined);
    set(next);
  };
  const remove = (address: Address) => {
    setBeforeRemoval(draft);
    set(removed(draft, address));
  };
  const openPassage = (next: Passage) => {
    setShown(next);
    setPane("paper");
  };
  const takeTheirs = () => {
    forgetUnsaved(id);
    saving.reset();
    void queryClient.refetchQueries(draftQuery(id));
  };
  const conflict = (
    <>
      <Button look="small" onClick={() => saving.mutate(true)}>
        {t.keepMine}
      </Button>
      <Button look="small" onClick={takeTheirs}>
        {t.takeTheirs}
      </Button>
    </>
  );
  return (
    <CheckingContext value={{ draft, files, lang, set: edit, open, show, remove }}>
      <OpenDocument value={openPassage}>
        {passage && (
          <div className="pane-choice">
            <Segments label={t.panesLabel} options={t.panes} value={pane} onChange={setPane} />
          </div>
        )}
        <div className="checking" data-pane={passage ? pane : "alone"}>
          {passage && <PaperPane id={id} passage={passage} onOpen={setShown} onMade={() => setPane("case")} />}
          <section className="stack loose case-pane" aria-label={t.panes.case}>
            <Heading />
            <Unplaced />
            <Parties />
            <Claims />
            <Witnesses />
            <Exhibits />
            <Agreed />
            <Field label={t.notes} hint={t.notesHint}>
              <textarea
                rows={3}
                value={draft.notes}
                onChange={({ target }) => edit({ ...draft, notes: target.value })}
              />
            </Field>
            <Gaps missing={lacks} title={t.missing} />
            <div className="stack tight action-bar">
              {problems.map((problem) => (
                <Notice key={problem} tone="warn">
                  {problem}
                </Notice>
              ))}
              {dirty && hasStatus(saving.error, 409) ? (
                <Notice tone="warn" actions={conflict}>
                  {t.changedElsewhere}
                </Notice>
              ) : (
                <Failure error={saving.error} retry={() => saving.mutate(false)} />
              )}
              <div className="row">
                <Button
                  look="primary"
                  icon={Gavel}
                  disabled={!dirty && problems.length > 0}
                  onClick={() => saving.mutate(false, { onSuccess: () => setBeginning(true) })}
                >
                  {t.begin}
                </Button>
                {files.length > 0 && (
                  <Button icon={RefreshCw} onClick={onReadAgain}>
                    {t.readAgain}
                  </Button>
                )}
                {beforeRemoval && (
                  <Button onClick={() => edit({ ...beforeRemoval, revision: draft.revision })}>{t.undo}</Button>
                )}
                <span className="muted small" role="status">
                  {dirty ? t.saving : t.saved}
                </span>
              </div>
            </div>
          </section>
        </div>
      </OpenDocument>
      {beginning && entry && problems.length === 0 && (
        <SetupDialog entry={entry} side={own.side} onClose={() => setBeginning(false)} />
      )}
    </CheckingContext>
  );
}

/** The papers on one side and the case on the other. */
export function Check({ own }: { own: OwnCase }) {
  const t = useWords("own-case");
  const query = useQuery(draftQuery(own.id));
  const reading = useReadPapers(own.id);
  const [asking, setAsking] = useState(false);
  const saved = query.data;
  const unread = own.files.filter((file) => file.visibility === "public" && !saved?.papers.includes(file.id));
  const blank = saved && !saved.notes && saved.claims.length === 0 && saved.parties.every((each) => !each.name);
  useReadOnce(reading, saved === null && !query.isFetching);
  useReadOnce(reading, !!blank && unread.length > 0);
  const again = (
    <Button look="small" onClick={() => setAsking(true)}>
      {t.readAgain}
    </Button>
  );
  const failed = reading.job?.error ?? (asking ? undefined : reading.start.error?.message);
  return (
    <div className="stack">
      <LooksPublic own={own} />
      {reading.busy ? (
        <Progress {...reading} />
      ) : (
        <>
          {(failed || saved === null) && (
            <Notice tone={failed ? "bad" : "info"} actions={again}>
              {failed ?? t.notDrafted}
            </Notice>
          )}
          {saved && unread.length > 0 && (
            <Notice actions={again}>{t.outdated({ names: unread.map((file) => file.name).join(", ") })}</Notice>
          )}
          {saved && saved.matters.length > 1 && (
            <Notice actions={again}>{t.severalMatters({ count: saved.matters.length })}</Notice>
          )}
          <Loaded query={query}>
            {(data) => data && <Checking own={own} saved={data} onReadAgain={() => setAsking(true)} />}
          </Loaded>
        </>
      )}
      {asking && <ReadAgain reading={reading} draft={saved ?? undefined} onClose={() => setAsking(false)} />}
    </div>
  );
}
