import { Circle, CircleCheck } from "lucide-react";
import type { Schema } from "../api/types";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { TurnLink } from "../transcript/TurnLink";
import { Badge } from "../ui/Badge";
import { Correct } from "./Correct";
import { Evidence } from "./Evidence";
import type { TabProps } from "./tab";

type IssueProps = { issue: Schema<"IssueLine">; side: string; lang: string };

function Scales({ issue, scale }: Pick<IssueProps, "issue"> & { scale: number }) {
  const t = useWords("desk");
  const { number } = useFormats();
  const share = (value: number) => `${(100 * value) / scale}%`;
  const mine = issue.wanted;
  return (
    <div className="scales figures">
      <span>{t.support}</span>
      <div className="track">
        <i data-mine={mine} style={{ width: share(issue.support) }} />
        <b style={{ left: share(issue.needed) }} />
      </div>
      <span>
        <strong>{number(issue.support)}</strong> · {t.needed} {number(issue.needed)}
      </span>
      <span>{t.opposition}</span>
      <div className="track">
        <i data-mine={!mine} style={{ width: share(issue.opposition) }} />
      </div>
      <strong>{number(issue.opposition)}</strong>
    </div>
  );
}

/** What the user's unmade arguments rest on, and whether each piece is in. */
function needs(issues: Schema<"IssueLine">[]) {
  const planned = issues.flatMap((issue) => issue.unraised);
  const missing = new Set(planned.flatMap((argument) => argument.missing));
  const all = [...new Set(planned.flatMap((argument) => argument.evidence))];
  return { all, missing, count: all.length - missing.size };
}

/** Stands in for the scales, which are empty until someone argues. */
function Gathered({ issue, lang }: Omit<IssueProps, "side">) {
  const t = useWords("desk");
  const { all, missing } = needs([issue]);
  return (
    <ul className="outline">
      {all.map((name) => (
        <li key={name} className="row top" data-covered={!missing.has(name)}>
          {missing.has(name) ? (
            <Circle role="img" aria-label={t.notIn} />
          ) : (
            <CircleCheck role="img" aria-label={t.isIn} />
          )}
          <span lang={lang}>{name}</span>
        </li>
      ))}
    </ul>
  );
}

function Points({ issue, side, lang, nameOf }: IssueProps & { nameOf: (party: string) => string }) {
  const t = useWords("desk");
  const { number } = useFormats();
  const { unraised } = issue;
  const points = issue.points.filter((point) => point.argued);
  const ready = unraised.filter((argument) => argument.missing.length === 0);
  const counts = [
    points.length > 0 && t.made({ count: points.length }),
    unraised.length > 0 && t.left({ ready: ready.length, all: unraised.length }),
  ].filter(Boolean);
  if (counts.length === 0) return null;
  return (
    <details className="points">
      <summary>{counts.join(" · ")}</summary>
      <ul>
        {points.map((point) => (
          <li key={point.id} data-mine={point.side === side}>
            <span lang={lang}>{point.title}</span>
            <p className="muted">
              {[
                point.side === side ? t.yours : nameOf(point.side),
                number(point.weight),
                ...point.discounts.map((each) => t.discounts[each]),
              ].join(" · ")}{" "}
              <TurnLink index={point.turn} />
            </p>
          </li>
        ))}
        {unraised.map((argument) => (
          <li key={argument.id}>
            <span lang={lang}>{argument.title}</span>
            <p className="muted">
              {t.unraised} · {argument.missing.length > 0 ? t.missing : t.ready}{" "}
              <span lang={lang}>{argument.missing.join("; ")}</span>
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Issues({ branch, desk, at, lang }: TabProps) {
  const { side } = branch;
  const live = branch.waiting_for === "user" && at === branch.turns.length;
  const t = useWords("desk");
  const nameOf = (party: string) => desk.parties.find(({ id }) => id === party)?.name ?? party;
  const argued = desk.issues.some((issue) => issue.points.length > 0);
  const { all, count } = needs(desk.issues);
  const before = all.length > 0 ? t.gathering({ count, all: all.length }) : t.unargued;
  const standing = argued ? (desk.winning ? t.ahead : t.behind) : before;
  const open = (issue: Schema<"IssueLine">) => desk.estimate && issue.basis === "weighed" && issue.points.length === 0;
  const progress = ({ all, count }: ReturnType<typeof needs>) =>
    all.length > 0 ? t.evidenceIn({ count, all: all.length }) : t.open;
  const inOrder = desk.issues.toSorted((a, b) => Number(a.basis === "admitted") - Number(b.basis === "admitted"));
  const scale = 1.05 * Math.max(10, ...desk.issues.flatMap((issue) => [issue.support, issue.opposition, issue.needed]));
  return (
    <div className="stack">
      <div>
        <div className="row spread">
          <h2>{desk.estimate ? standing : t.asDecided}</h2>
          {desk.estimate && argued && <Badge tone="warn">{t.estimate}</Badge>}
        </div>
        {desk.estimate && <p className="muted fine">{argued ? t.estimateLead : t.unarguedLead}</p>}
      </div>
      {inOrder.map((issue) => (
        <article key={issue.element} className="card issue stack tight">
          <div className="row top spread">
            <h3 className="sentence" lang={lang}>
              {issue.issue}
            </h3>
            {open(issue) ? (
              <Badge>{progress(needs([issue]))}</Badge>
            ) : (
              issue.basis !== "admitted" && (
                <Badge tone={issue.favours_me ? "good" : "bad"}>{issue.favours_me ? t.forYou : t.againstYou}</Badge>
              )
            )}
          </div>
          <p className="muted fine">
            {issue.burden === side
              ? t.yourBurden
              : desk.parties.length > 2
                ? t.burdenOf({ name: nameOf(issue.burden) })
                : t.theirBurden}{" "}
            · {issue.basis === "weighed" ? issue.standard : t.basis[issue.basis]}
          </p>
          {open(issue) ? (
            <Gathered issue={issue} lang={lang} />
          ) : (
            issue.basis === "weighed" && <Scales issue={issue} scale={scale} />
          )}
          <Evidence issue={issue} side={side} lang={lang} nameOf={nameOf} />
          <Points issue={issue} side={side} lang={lang} nameOf={nameOf} />
          {live && issue.correctable && <Correct branch={branch} issue={issue} lang={lang} />}
        </article>
      ))}
    </div>
  );
}
