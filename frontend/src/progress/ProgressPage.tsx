import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { api, body } from "../api/client";
import type { Schema } from "../api/types";
import { paths } from "../app/paths";
import { tagOf, useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Badge, Informed } from "../ui/Badge";
import { Columns, Page, Section, Table } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";
import { series } from "./series";
import { Trend } from "./Trend";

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
