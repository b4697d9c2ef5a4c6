import type { ReactNode } from "react";
import type { Schema } from "../api/types";
import { Said, Whence } from "../statements/Quoted";
import { TurnLink } from "../transcript/TurnLink";
import { Few } from "../ui/Few";
import { Section } from "../ui/Page";
import { Better, Remarks } from "./Scores";
import { useReviewWords } from "./useReviewWords";

function Part({ title, of, children }: { title: string; of: unknown[]; children: ReactNode }) {
  if (of.length === 0) return null;
  return (
    <div className="stack">
      <h4>{title}</h4>
      {children}
    </div>
  );
}

function Witness({ review, lang }: { review: Schema<"WitnessReview">; lang: string }) {
  const t = useReviewWords();
  const { questions, leading, one_fact: single, should_lead: leads, remarks } = review.control;
  return (
    <article className="card stack" data-witness={review.witness}>
      <div className="stack tight">
        <h3 lang={lang}>{review.name}</h3>
        <p className="muted small">
          {questions === 0
            ? t.noQuestions
            : leads
              ? t.crossCounts({ questions, leading, single })
              : t.counts({ questions, single })}
        </p>
      </div>
      <div className="grid parts">
        <Part title={t.drawn} of={review.drawn}>
          <Remarks remarks={review.drawn} lang={lang} />
        </Part>
        <Part title={t.missed} of={review.missed}>
          <Remarks remarks={review.missed} lang={lang} />
        </Part>
        <Part title={t.control} of={remarks}>
          <Remarks remarks={remarks} lang={lang} />
        </Part>
      </div>
    </article>
  );
}

function Evidence({ cited, lang }: { cited: Schema<"Cited">[]; lang: string }) {
  return (
    <ul className="stack">
      {cited.map(({ issue, evidence, say }, at) => (
        <li key={at} className="stack tight">
          <p className="sentence" lang={lang}>
            {issue}
          </p>
          {evidence.map((quote, place) => (
            <blockquote key={place} className="quote">
              {!say && <Said question={quote.question} text={quote.text} lang={lang} />}{" "}
              <span className="sentence small">
                <Whence quote={quote} />
              </span>
            </blockquote>
          ))}
          <Better say={say} lang={lang} />
        </li>
      ))}
    </ul>
  );
}

function Speech({ review, lang }: { review: Schema<"SpeechReview">; lang: string }) {
  const t = useReviewWords();
  return (
    <article className="card stack" data-speech={review.turns[0]}>
      <div className="row">
        <h3>{review.title}</h3>
        {review.turns.slice(0, 1).map((turn) => (
          <TurnLink key={turn} index={turn} />
        ))}
      </div>
      <div className="grid">
        <Part title={t.used} of={review.used}>
          <Few of={review.used} shown={1}>
            {(some) => <Evidence cited={some} lang={lang} />}
          </Few>
        </Part>
        <Part title={t.leftUnused} of={review.unused}>
          <Few of={review.unused} shown={1}>
            {(some) => <Evidence cited={some} lang={lang} />}
          </Few>
        </Part>
        <Part title={t.notBorneOut} of={review.remarks}>
          <Remarks remarks={review.remarks} lang={lang} />
        </Part>
      </div>
    </article>
  );
}

/** Each examination and each speech, for a coach to grade from. */
export function Performances({ report, lang }: { report: Schema<"Report">; lang: string }) {
  const t = useReviewWords();
  const { witnesses = [] } = report;
  const speeches = (report.speeches ?? []).filter(
    ({ used, unused, remarks }) => used.length + unused.length + remarks.length > 0,
  );
  return (
    <>
      {witnesses.length > 0 && (
        <Section title={t.witnesses}>
          <div className="grid pairs">
            {witnesses.map((review) => (
              <Witness key={review.witness} review={review} lang={lang} />
            ))}
          </div>
        </Section>
      )}
      {speeches.length > 0 && (
        <Section title={t.speeches}>
          {speeches.map((review) => (
            <Speech key={review.turns[0]} review={review} lang={lang} />
          ))}
        </Section>
      )}
    </>
  );
}
