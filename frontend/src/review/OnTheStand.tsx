import type { Schema } from "../api/types";
import { Section } from "../ui/Page";
import { RemarkList, Scores } from "./Scores";
import { useReviewWords } from "./useReviewWords";

type Props = { report: Schema<"Report">; departures: Schema<"Remark">[]; lang: string };

/** How a person held up as a witness. */
export function OnTheStand({ report, departures, lang }: Props) {
  const t = useReviewWords();
  return (
    <>
      <div className={`card verdict stack tight ${departures.length ? "warn" : "good"}`}>
        <h2>{t.onTheStand}</h2>
        <p className="prose">{report.summary}</p>
      </div>
      {departures.length > 0 && (
        <Section title={t.departures}>
          <div className="card">
            <RemarkList remarks={departures} lang={lang} />
          </div>
        </Section>
      )}
      {report.scores.length > 0 && (
        <Section title={t.testimony} lead={t.scoresLead}>
          <Scores scores={report.scores} lang={lang} />
        </Section>
      )}
    </>
  );
}
