import "./classes.css";
import type { Branch } from "../api/types";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { TurnLinks } from "../transcript/TurnLink";
import { Notice } from "../ui/states";
import { useComments } from "./Comments";

/** Tells the student what they were asked to do, who can see this hearing, what is off, and where the coach has commented. */
export function AssignedNotice({ branch }: { branch: Branch }) {
  const t = useWords("classes");
  const { moment } = useFormats();
  const turns = [...new Set(useComments(branch).flatMap(({ turn }) => turn ?? []))].sort((a, b) => a - b);
  if (!branch.assigned) return null;
  const { coach, due, instructions, withheld } = branch.assigned;
  const off = withheld.map((aid) => t.aidNames[aid]);
  return (
    <Notice>
      {instructions && branch.waiting_for && <span className="instructions written">{instructions}</span>}
      {coach ? t.coachSees({ coach }) : t.leftClass}{" "}
      {off.length > 0 && (due ? t.offUntil({ aids: off, when: moment(due) }) : t.off({ aids: off }))}{" "}
      {turns.length > 0 && (
        <>
          {t.commentsAt} <TurnLinks turns={turns} />
        </>
      )}
    </Notice>
  );
}
