import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { api, body } from "../api/client";
import type { Schema } from "../api/types";
import { paths } from "../app/paths";
import { tagOf, useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Badge, Informed } from "../ui/Badge";
import { Columns, Page, Section, Table } from "../ui/Page";
import { scale } from "../ui/plot";
import { Empty, Loaded } from "../ui/states";
import { useWidth } from "../ui/useWidth";
import { series } from "./series";

function Trend({ title, scores }: { title: string; scores: number[] }) {
  const t = useWords("progress");
  const { number } = useFormats();
  const [frame, width] = useWidth();
  const [x, y] = [scale([0, scores.length - 1], [30, width - 8]), scale([1, 10], [84, 8])];
  return (
    <li className="card chart stack tight">
      <div className="row spread">
        <div>
          <h2 className="eyebrow">{title}</h2>
          <p className="muted fine">
            {t.average} {number(scores.reduce((sum, score) => sum + score) / scores.length)}
          </p>
        </div>
        <p className="score">
          <strong>{scores.at(-1)}</strong> / 10
        </p>
      </div>
      <div ref={frame}>
        <svg width={width} height={92} role="img" aria-label={`${title}: ${scores.join(", ")}`}>
          {[1, 5, 10].map((score) => (
            <g key={score}>
              <text x={14} y={y(score) + 4} textAnchor="end">
                {score}
              </text>
              <path className="axis" opacity={0.3} d={`M20,${y(score)}H${width}`} />
            </g>
          ))}
          <polyline className="line" points={scores.map((score, at) => `${x(at)},${y(score)}`).join(" ")} />
          {scores.map((score, at) => (
            <circle key={at} cx={x(at)} cy={y(score)} r={4} />
          ))}
        </svg>
      </div>
    </li>
  );
}

function History({ attempts }: { attempts: Schema<"Attempt">[] }) {
  const t = useWords("progress");
  const { moment } = useFormats();
  const dimensions = [...series(attempts)].map(([id, scores]) => ({ id, scores, title: t.dimensions[id] ?? id }));
  return (
    <>
      <ul className="grid">
        {dimensions.map(({ id, title, scores }) => (
          <Trend key={id} title={title} scores={scores} />
        ))}
      </ul>
      <Section title={t.hearings}>
        <Table label={t.hearings}>
          <Columns names={[...Object.values(t.columns), ...dimensions.map(({ title }) => title)]} />
          <tbody className="unbroken">
            {attempts
              .toSorted((a, b) => Date.parse(b.at) - Date.parse(a.at))
              .map((attempt) => (
                <tr key={attempt.branch + attempt.at}>
                  <td className="muted">{moment(attempt.at)}</td>
                  <th scope="row" lang={tagOf(attempt.title)}>
                    <Link to={paths.review(attempt.branch)}>{attempt.title}</Link>{" "}
                    <span className="muted">{attempt.role}</span>
                  </th>
                  <td>
                    <Badge tone={attempt.won ? "good" : "plain"}>{attempt.won ? t.won : t.notWon}</Badge>{" "}
                    {attempt.informed && <Informed />}
                  </td>
                  {dimensions.map(({ id }) => (
                    <td key={id}>{attempt.scores.find((score) => score.id === id)?.score ?? "–"}</td>
                  ))}
                </tr>
              ))}
          </tbody>
        </Table>
      </Section>
    </>
  );
}

export function ProgressPage() {
  const t = useWords("progress");
  const progress = useQuery({ queryKey: ["progress"], queryFn: () => body(api.GET("/api/progress")) });
  return (
    <Page title={t.title} lead={t.lead}>
      <Loaded query={progress}>
        {(attempts) =>
          attempts.length > 0 ? (
            <History attempts={attempts} />
          ) : (
            <Empty title={t.none}>
              {t.noneLead}
              <Link className="button primary" to="/">
                {t.choose}
              </Link>
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
