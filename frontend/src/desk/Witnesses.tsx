import { Circle, CircleCheck } from "lucide-react";
import { useWords } from "../preferences/words";
import { Said } from "../statements/Quoted";
import { TurnLink } from "../transcript/TurnLink";
import { Badge } from "../ui/Badge";
import { Folder } from "../ui/papers";
import { Empty } from "../ui/states";
import type { TabProps } from "./tab";

export function Witnesses({ branch, desk, at, lang }: TabProps) {
  const t = useWords("desk");
  if (desk.witnesses.length === 0) return <Empty title={t.noWitnesses} />;
  const onStand = at === branch.turns.length ? branch.prompt?.witness : null;
  // Between the user's turns there is no prompt, and the statement in use must not fold shut.
  const lastCalled = branch.turns
    .slice(0, at)
    .flatMap((turn) => turn.moves)
    .findLast((move) => move.kind === "call");
  // A witness has only their own statement.
  const testifying = branch.role === "witness";
  return (
    <div className="stack tight">
      {desk.witnesses
        .filter(({ statement }) => !testifying || statement.length > 0)
        .map(({ person, statement, testimony, called, outline }) => (
          <Folder
            key={person.id}
            open={testifying || person.id === (onStand ?? lastCalled?.witness)}
            title={
              <span lang={lang}>
                <strong>{person.name}</strong> <span className="muted">{person.role}</span>
              </span>
            }
            status={
              person.id === onStand ? <Badge tone="info">{t.onStand}</Badge> : called && <Badge>{t.called}</Badge>
            }
          >
            {outline.length > 0 && (
              <div className="stack tight">
                <h2 className="eyebrow">{t.outline}</h2>
                <ul className="outline">
                  {outline.map(({ id, topic, covered }) => (
                    <li key={id} className="row top" data-covered={covered}>
                      {covered ? (
                        <CircleCheck role="img" aria-label={t.covered} />
                      ) : (
                        <Circle role="img" aria-label={t.notCovered} />
                      )}
                      <span className="sentence" lang={lang}>
                        {topic}
                      </span>
                    </li>
                  ))}
                </ul>
              </div>
            )}
            {testimony.length > 0 && (
              <details className="points">
                <summary>{t.saidOnStand({ count: testimony.length })}</summary>
                <ul>
                  {testimony.map(({ turn, question, text, status }) => (
                    <li key={turn}>
                      <Said question={question} text={text} lang={lang} /> <TurnLink index={turn} />{" "}
                      {status !== "in" && <Badge tone="bad">{t.testimony[status]}</Badge>}
                    </li>
                  ))}
                </ul>
              </details>
            )}
            {statement.length > 0 && <h2 className="eyebrow">{t.statement}</h2>}
            <ol className="statement prose" lang={lang}>
              {statement.map((line, number) => (
                <li key={number}>{line}</li>
              ))}
            </ol>
          </Folder>
        ))}
    </div>
  );
}
