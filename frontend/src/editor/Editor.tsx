import { useWords } from "../preferences/words";
import "./editor.css";
import * as Tabs from "@radix-ui/react-tabs";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useBlocker } from "react-router";
import { tagOf } from "../preferences/language";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure, Loaded } from "../ui/states";
import { Curtain, ExportCase } from "./Curtain";
import { Authorities, Balance } from "./checks";
import { EditingContext, useEditing } from "./editing";
import { Fields, List, useLabel } from "./Fields";
import { Problem } from "./Problem";
import { ProofGraph } from "./ProofGraph";
import { LISTS, membersOf, titleOf } from "./shapes";
import { isEntry, type Path, valueAt } from "./tree";
import { type Editable, editableQuery, useDraft } from "./useDraft";

const TABS = ["graph", "heading", ...(Object.keys(LISTS) as (keyof typeof LISTS)[])] as const;
type Tab = (typeof TABS)[number];

const tabOf = ([part]: Path): Tab => TABS.find((tab) => tab === part) ?? "heading";

function ProblemList() {
  const t = useWords("editor");
  const labelOf = useLabel();
  const { data, problems, show } = useEditing();
  return (
    <ul className="problem-list small">
      {problems.map((problem, at) => {
        const { path } = problem;
        const entry = valueAt(data, path.slice(0, 2));
        const field = path.slice(1).findLast((step) => typeof step === "string") ?? path[0];
        const place = [
          t.tabs[tabOf(path)],
          isEntry(entry) && titleOf(entry).slice(0, 40),
          field && labelOf("", String(field)),
        ];
        return (
          <li key={at}>
            <button type="button" className="link" onClick={() => show([...path])}>
              {[...new Set(place.filter(Boolean))].join(" › ")}
            </button>{" "}
            <Problem problem={problem} />
          </li>
        );
      })}
    </ul>
  );
}

function Unsaved() {
  const t = useWords("editor");
  const blocker = useBlocker(({ nextLocation }) => nextLocation.state !== "erased");
  useEffect(() => {
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);
  if (blocker.state !== "blocked") return null;
  return (
    <Dialog
      danger
      title={t.leaveTitle}
      description={t.leaveLead}
      confirm={t.discard}
      onConfirm={() => blocker.proceed()}
      onClose={blocker.reset}
    />
  );
}

function CaseEditor({ id, saved }: { id: string; saved: Editable }) {
  const t = useWords("editor");
  const common = useWords("common");
  const draft = useDraft(id, saved);
  const { data, dirty, problems, save, set } = draft;
  const [tab, setTab] = useState<Tab>("graph");
  const [wanted, setWanted] = useState<Path>([]);
  const hiddenSide = saved.hidden_side;
  const show = (path: Path) => {
    setTab(tabOf(path));
    setWanted(path);
  };
  const parties = membersOf(data, "parties").map(({ id, title }) => ({ id, name: title }));
  const standing = draft.checking
    ? t.checking
    : problems.length > 0
      ? t.problems({ count: problems.length })
      : t.unsaved;

  function page(name: Tab) {
    if (name === "graph") {
      return (
        <>
          <ProofGraph />
          <Balance key={saved.revision} id={id} parties={parties} unsaved={dirty} />
        </>
      );
    }
    if (name === "heading") {
      return (
        <div className="card stack">
          <Fields shape="Case" path={[]} />
        </div>
      );
    }
    return name === "authorities" ? (
      <Authorities id={id} revision={saved.revision} />
    ) : (
      <List shape={LISTS[name]} path={[name]} />
    );
  }

  return (
    <EditingContext
      value={{ data, lang: tagOf(saved.case.summary || saved.case.title), hiddenSide, problems, wanted, set, show }}
    >
      <Tabs.Root
        className="stack editor"
        value={tab}
        onValueChange={(name) => {
          setTab(name as Tab);
          setWanted([]);
        }}
      >
        {hiddenSide && <Curtain id={id} unsaved={dirty} />}
        <Tabs.List className="tabs" aria-label={t.parts}>
          {TABS.map((name) => {
            const count = problems.filter(({ path }) => tabOf(path) === name).length;
            return (
              <Tabs.Trigger key={name} value={name}>
                {t.tabs[name]} {count > 0 && <Badge tone="bad">{count}</Badge>}
              </Tabs.Trigger>
            );
          })}
        </Tabs.List>
        {TABS.map((name) => (
          <Tabs.Content key={`${name}.${draft.discards}`} value={name}>
            {name === tab && <div className="stack">{page(name)}</div>}
          </Tabs.Content>
        ))}
        <div className="stack tight action-bar" data-pending={dirty}>
          {problems.length > 0 ? <ProblemList /> : <Failure error={draft.error} />}
          <div className="row">
            <Button
              look="primary"
              disabled={!dirty || save.isPending || (problems.length > 0 && !draft.checking)}
              onClick={() => save.mutate(data)}
            >
              {common.save}
            </Button>
            {dirty && <Button onClick={draft.discard}>{t.discard}</Button>}
            <span className="muted small notice-text" role="status">
              {dirty ? standing : save.isSuccess ? t.saved : t.neverChanges}
            </span>
            <ExportCase id={id} unsaved={dirty} hidden={hiddenSide !== null} />
          </div>
        </div>
      </Tabs.Root>
      {dirty && <Unsaved />}
    </EditingContext>
  );
}

export function Editor({ id }: { id: string }) {
  return <Loaded query={useQuery(editableQuery(id))}>{(saved) => <CaseEditor id={id} saved={saved} />}</Loaded>;
}
