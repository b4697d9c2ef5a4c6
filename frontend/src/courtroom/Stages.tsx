import type { Branch } from "../api/types";
import { useWords } from "../preferences/words";
import { stageStarts } from "../replay/cursor";

type Props = { branch: Branch; at: number; seek: (at: number) => void };

export function Stages({ branch, at, seek }: Props) {
  const t = useWords("courtroom");
  const starts = stageStarts(branch.turns);
  const current = at === branch.turns.length ? branch.stage : branch.turns[Math.max(at - 1, 0)]?.stage;
  return (
    <nav className="stack tight" aria-label={t.stages}>
      <h2 className="eyebrow">{t.stages}</h2>
      <ol className="stages">
        {branch.stages.map(({ id, title }) => {
          const start = starts.get(id);
          return (
            <li key={id} data-passed={start !== undefined && start <= at} aria-current={id === current && "step"}>
              {start === undefined ? (
                <span>{title}</span>
              ) : (
                <button type="button" onClick={() => seek(start)}>
                  {title}
                </button>
              )}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
