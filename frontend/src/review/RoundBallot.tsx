import type { Schema } from "../api/types";
import { minutesAndSeconds } from "../composer/Clock";
import { TurnLink } from "../transcript/TurnLink";
import { Section } from "../ui/Page";
import { useReviewWords } from "./useReviewWords";

export function RoundBallot({ ballot }: { ballot: Schema<"PartyBallot">[] }) {
  const t = useReviewWords();
  if (ballot.length === 0) return null;
  return (
    <Section title={t.ballot} lead={t.ballotLead}>
      <ul className="grid">
        {ballot.map(({ side, role, mean, performances, time }) => (
          <li key={side} className="card stack" data-ballot={side}>
            <div className="row spread">
              <h3 className="sentence">{role}</h3>
              <p className="score">
                <strong>{mean}</strong> / 10
              </p>
            </div>
            <ul className="ruled">
              {performances.map(({ title, witness, turn, score }) => (
                <li key={turn} className="row top spread">
                  <span>
                    {[title, witness].filter(Boolean).join(" · ")} <TurnLink index={turn} />
                  </span>
                  <strong>{score}</strong>
                </li>
              ))}
            </ul>
            <p className="muted small">
              {time
                .map(
                  ({ title, seconds, allowed }) =>
                    `${title} ${minutesAndSeconds(seconds)} / ${minutesAndSeconds(allowed)}`,
                )
                .join(" · ")}
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
