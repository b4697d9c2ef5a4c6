import { tagOf, useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import type { Assignment, Result } from "./queries";

const AIDS = ["assistant", "rollback", "review"] as const;

const isPast = (due: string | null) => due !== null && Date.parse(due) < Date.now();

/** In which case, by when, and without what. */
export function Conditions({ assignment }: { assignment: Assignment }) {
  const t = useWords("classes");
  const { moment } = useFormats();
  const { title, role, testify, due, tries } = assignment;
  const facts = [
    !testify && role && t.forSide({ role }),
    due ? t.dueAt({ when: moment(due) }) : t.noDueDate,
    tries && t.tryCount({ count: tries }),
  ];
  return (
    <span className="row">
      <span className="muted">
        <span lang={tagOf(title)}>{title}</span> · {facts.filter(Boolean).join(" · ")}
      </span>
      {!isPast(due) && AIDS.map((aid) => !assignment[aid] && <Badge key={aid}>{t.without[aid]}</Badge>)}
      {!assignment.playable && <Badge tone="bad">{t.caseGone}</Badge>}
    </span>
  );
}

const TONES = { not_started: "plain", playing: "info", finished: "good" } as const;

export function State({ result: { state, counted, tries }, due }: { result: Result; due: string | null }) {
  const t = useWords("classes");
  const late = state === "finished" ? counted?.late : isPast(due);
  return (
    <span className="row">
      <Badge tone={TONES[state]}>{!counted && tries > 0 ? t.deletedTries : t.states[state]}</Badge>
      {state === "finished" && counted?.cut_short && <Badge tone="warn">{t.cutShort}</Badge>}
      {late && <Badge tone="warn">{state === "finished" ? t.late : t.overdue}</Badge>}
    </span>
  );
}
