import type { Branch, Schema } from "../api/types";
import { Few } from "../ui/Few";
import { Section } from "../ui/Page";
import { RemarkList } from "./Scores";
import { useReviewWords } from "./useReviewWords";

const SHOWN = 5;

type Props = { summary: string; bench: Schema<"BenchReview">; company?: Branch["company"]; lang: string };

/** For a person who presided: what to say to each counsel, and what their own weights changed. */
export function FromTheBench({ summary, bench: { counsel, weights }, company, lang }: Props) {
  const t = useReviewWords();
  const actingFor = (side: string) => company?.people.flatMap(({ party, name }) => (party === side ? name : [])) ?? [];
  return (
    <>
      <div className="card verdict stack tight info">
        <h2>{t.fromTheBench}</h2>
        <p className="prose">{summary}</p>
      </div>
      <Section title={t.onCounsel} lead={t.onCounselLead}>
        <ul className="grid">
          {counsel.map(({ party, role, tally, remarks }) => (
            <li key={party} className="card stack" data-counsel={party}>
              <div>
                <h3>{[role, ...actingFor(party)].join(" · ")}</h3>
                <p className="muted small">{tally}</p>
              </div>
              <Few of={remarks} shown={SHOWN}>
                {(some) => <RemarkList remarks={some} lang={lang} />}
              </Few>
            </li>
          ))}
        </ul>
      </Section>
      {weights.length > 0 && (
        <Section title={t.ownWeights}>
          <div className="card">
            <RemarkList remarks={weights} lang={lang} />
          </div>
        </Section>
      )}
    </>
  );
}
