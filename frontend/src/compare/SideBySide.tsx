import { Link, useNavigate } from "react-router";
import type { BranchSummary, Turn } from "../api/types";
import { paths } from "../app/paths";
import { BranchName, Outcome } from "../branches/labels";
import { useWords } from "../preferences/words";
import { fates, isDecision } from "../transcript/record";
import { TurnEntry } from "../transcript/TurnEntry";
import { ShowTurn } from "../transcript/TurnLink";
import { Section } from "../ui/Page";
import { Folder } from "../ui/papers";
import { Empty } from "../ui/states";
import type { Comparison } from "./comparison";

function Turns({ turns, branch, record }: { turns: Turn[]; branch: BranchSummary; record: Turn[] }) {
  const navigate = useNavigate();
  const fated = fates(record);
  return (
    <ShowTurn value={(index) => navigate(paths.branch(branch.id, index + 1))}>
      {turns.map((turn) => {
        const number = <Link to={paths.branch(branch.id, turn.index + 1)}>#{turn.index + 1}</Link>;
        const entry = (
          <TurnEntry
            key={turn.index}
            turn={turn}
            language={branch.language}
            fate={fated.get(turn.index)}
            number={number}
          />
        );
        return isDecision(turn) ? (
          <Folder key={turn.index} title={`#${turn.index + 1} ${turn.speaker}`} status={<Outcome branch={branch} />}>
            {entry}
          </Folder>
        ) : (
          entry
        );
      })}
    </ShowTurn>
  );
}

type Props = { comparison: Comparison; branches: BranchSummary[] };

export function SideBySide({ comparison: { shared, stages }, branches }: Props) {
  const t = useWords("compare");
  const [first] = branches;
  const recordOf = (column: number) => [...shared, ...stages.flatMap((stage) => stage.turns[column] ?? [])];
  return (
    <Section title={t.record}>
      {first && shared.length > 0 && (
        <Folder title={<strong>{t.shared({ count: shared.length })}</strong>}>
          <div>
            <Turns turns={shared} branch={first} record={shared} />
          </div>
        </Folder>
      )}
      {stages.length === 0 ? (
        <Empty title={t.identical} />
      ) : (
        <div
          className="table-frame side-by-side"
          tabIndex={0}
          style={{ gridTemplateColumns: `repeat(${branches.length}, minmax(19rem, 1fr))` }}
        >
          {stages.flatMap(({ stage, title, turns }) =>
            branches.map((branch, column) => (
              <div key={stage + branch.id} data-column={column}>
                <h3 className="row spread">
                  <BranchName branch={branch} />
                  <span className="eyebrow">{title}</span>
                </h3>
                {turns[column]?.length ? (
                  <Turns turns={turns[column]} branch={branch} record={recordOf(column)} />
                ) : (
                  <p className="muted small">{t.nothing}</p>
                )}
              </div>
            )),
          )}
        </div>
      )}
    </Section>
  );
}
