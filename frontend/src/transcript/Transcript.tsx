import { ArrowDown, Dices, GitFork, History, RotateCcw } from "lucide-react";
import { Fragment, memo, type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { Branch, BranchSummary, Language, Turn } from "../api/types";
import { paths } from "../app/paths";
import { BranchName, Outcome } from "../branches/labels";
import { CommentsOn, useComments } from "../classes/Comments";
import { may } from "../courtroom/may";
import { UnheldInHearing } from "../library/UnheldInHearing";
import { useWords } from "../preferences/words";
import { Button, IconButton } from "../ui/Button";
import { Empty } from "../ui/states";
import { type Fate, fates, isMine } from "./record";
import { TurnEntry } from "./TurnEntry";
import type { useFollow } from "./useFollow";

export type TurnAction = "view" | "retry" | "rollback" | "fork" | "whatIf";
type Act = (action: TurnAction, turn: Turn) => void;

type RowProps = {
  turn: Turn;
  language: Language;
  fate?: Fate;
  current: boolean;
  last: boolean;
  setAside: boolean;
  mayGoBack: boolean;
  mayPlayOut: boolean;
  act: Act;
};

const Row = memo(function Row({ turn, language, fate, current, last, setAside, mayGoBack, mayPlayOut, act }: RowProps) {
  const t = useWords("transcript");
  const common = useWords("common");
  // A touch counts as hovering, and the tap would land on whichever action that had just revealed.
  const [pointed, setPointed] = useState(false);
  // Arrow keys move between turns, so Tab stops only at the turn under the cursor.
  const does = (action: TurnAction) => ({ tabIndex: current ? 0 : -1, onClick: () => act(action, turn) });
  const number = (
    <button type="button" title={common.turn({ number: turn.index + 1 })} {...does("view")} tabIndex={-1}>
      #{turn.index + 1}
    </button>
  );
  const actions = (
    <div className="turn-actions">
      {mayGoBack && turn.mine && (
        <Button look="quiet small" icon={RotateCcw} {...does("retry")}>
          {t.retry}
        </Button>
      )}
      {mayGoBack && (!last || isMine(turn)) && <IconButton icon={History} label={t.rollback} {...does("rollback")} />}
      {mayGoBack && <IconButton icon={GitFork} label={t.fork} {...does("fork")} />}
      {mayPlayOut && isMine(turn) && <IconButton icon={Dices} label={t.whatIf} {...does("whatIf")} />}
    </div>
  );
  return (
    <article
      data-turn={turn.index}
      data-set-aside={setAside || undefined}
      data-pointed={pointed || undefined}
      aria-current={current}
      tabIndex={-1}
      onPointerEnter={({ pointerType }) => setPointed(pointerType === "mouse")}
      onPointerLeave={() => setPointed(false)}
    >
      <TurnEntry turn={turn} language={language} fate={fate} number={number} actions={actions} />
    </article>
  );
});

function Alternatives({ branches, at }: { branches: BranchSummary[] | undefined; at: number }) {
  const t = useWords("transcript");
  if (!branches) return null;
  return (
    <div className="alternatives row">
      <GitFork />
      {t.alternatives}
      {branches.map((branch) => (
        <Link key={branch.id} className="button small" to={paths.branch(branch.id, at + 1)}>
          <BranchName branch={branch} />
          <Outcome branch={branch} />
        </Link>
      ))}
    </div>
  );
}

type Props = {
  branch: Branch;
  at: number;
  /** How many turns a rollback that awaits confirmation would keep. */
  keeping: number | null;
  splits: Map<number, BranchSummary[]>;
  follow: ReturnType<typeof useFollow>;
  act: Act;
  caption: ReactNode;
  children: ReactNode;
};

export function Transcript({ branch, at, keeping, splits, follow, act, caption, children }: Props) {
  const t = useWords("transcript");
  // Even in a replay, the preview of a rollback shows the first turns that it would set aside.
  const turns = branch.turns.slice(0, keeping === null ? at : Math.max(at, keeping + 2));
  const fated = fates(turns);
  const comments = useComments(branch);
  return (
    <div className="transcript-frame">
      <section
        className="transcript"
        ref={follow.scroller}
        onScroll={follow.onScroll}
        aria-label={t.transcript}
        tabIndex={0}
      >
        <div className="sheet">
          {caption}
          {turns.length === 0 && <Empty title={t.start}>{t.startLead}</Empty>}
          <Alternatives branches={splits.get(0)} at={0} />
          <div role="log">
            {turns.map((turn) => (
              <Fragment key={turn.index}>
                {turn.stage !== turns[turn.index - 1]?.stage && (
                  <h2 className="stage-rule eyebrow">
                    {branch.stages.find((stage) => stage.id === turn.stage)?.title}
                  </h2>
                )}
                <Row
                  turn={turn}
                  language={branch.language}
                  fate={fated.get(turn.index)}
                  current={turn.index === at - 1}
                  last={turn.index === branch.turns.length - 1}
                  setAside={keeping !== null && turn.index >= keeping}
                  mayGoBack={may(branch, "rollback")}
                  mayPlayOut={may(branch, "whatIf")}
                  act={act}
                />
                <CommentsOn branch={branch} all={comments} turn={turn.index} />
                <Alternatives branches={splits.get(turn.index + 1)} at={turn.index + 1} />
              </Fragment>
            ))}
          </div>
          <CommentsOn branch={branch} all={comments} turn={null} />
          <UnheldInHearing turns={turns} />
          {children}
        </div>
      </section>
      {follow.away && (
        <Button look="small to-latest" icon={ArrowDown} onClick={follow.toEnd}>
          {t.latest}
        </Button>
      )}
    </div>
  );
}
