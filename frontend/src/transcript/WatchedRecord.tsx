import { Fragment, type ReactNode, useEffect } from "react";
import type { Branch, Turn } from "../api/types";
import { useWords } from "../preferences/words";
import { ReplayBar } from "../replay/ReplayBar";
import type { Playhead } from "../replay/usePlayhead";
import { fates } from "./record";
import { TurnEntry } from "./TurnEntry";
import type { useFollow } from "./useFollow";

type Props = {
  branch: Pick<Branch, "turns" | "stages" | "language">;
  playhead: Playhead;
  follow: ReturnType<typeof useFollow>;
  hidden: boolean;
  actions?: (turn: Turn) => ReactNode;
  under?: (turn: Turn) => ReactNode;
  children?: ReactNode;
};

/** A record for someone who follows it and cannot play it. */
export function WatchedRecord({ branch, playhead, follow, hidden, actions, under, children }: Props) {
  const t = useWords("transcript");
  const turns = branch.turns.slice(0, playhead.at);
  const fated = fates(turns);
  const place = playhead.replaying ? playhead.at : null;
  useEffect(follow.toEnd, [place, follow.toEnd]);
  return (
    <div className="gallery" hidden={hidden}>
      <section
        className="transcript"
        ref={follow.scroller}
        onScroll={follow.onScroll}
        aria-label={t.transcript}
        tabIndex={0}
      >
        <div className="sheet" role="log">
          {turns.map((turn) => (
            <Fragment key={turn.index}>
              {turn.stage !== turns[turn.index - 1]?.stage && (
                <h2 className="stage-rule eyebrow">{branch.stages.find((stage) => stage.id === turn.stage)?.title}</h2>
              )}
              <article data-turn={turn.index} tabIndex={-1}>
                <TurnEntry
                  turn={turn}
                  language={branch.language}
                  fate={fated.get(turn.index)}
                  actions={actions?.(turn)}
                  number={
                    <button type="button" tabIndex={-1} onClick={() => playhead.seek(turn.index + 1)}>
                      #{turn.index + 1}
                    </button>
                  }
                />
              </article>
              {under?.(turn)}
            </Fragment>
          ))}
          {children}
        </div>
      </section>
      <ReplayBar playhead={playhead} />
    </div>
  );
}
