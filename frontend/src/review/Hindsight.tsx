import type { ReactNode } from "react";
import type { Schema } from "../api/types";
import { Finding } from "../citations/verdicts";
import { TurnLink } from "../transcript/TurnLink";
import { Few } from "../ui/Few";
import { Section } from "../ui/Page";
import { Folder, Passage } from "../ui/papers";
import { Remarks } from "./Scores";
import { useReviewWords } from "./useReviewWords";

function Card({ title, of, children }: { title: string; of: unknown[]; children: ReactNode }) {
  if (of.length === 0) return null;
  return (
    <div className="card stack">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

function Listed({ title, items, lang }: { title: string; items: string[]; lang: string }) {
  // One passage can bear on several elements, and is then given once for each.
  const distinct = [...new Set(items)];
  return (
    <Card title={title} of={distinct}>
      <Few of={distinct} shown={4}>
        {(some) => (
          <ul className="bullets small" lang={lang}>
            {some.map((item) => (
              <li key={item} className="sentence">
                {item}
              </li>
            ))}
          </ul>
        )}
      </Few>
    </Card>
  );
}

/** What each side held back, and what the user let slip. */
export function Hindsight({ report, lang }: { report: Schema<"Report">; lang: string }) {
  const t = useReviewWords();
  const { held, unused, missed_objections: missed, concessions, flagged_citations: flagged } = report;
  const holding = !!held.brief || held.exhibits.length + held.arguments.length > 0;
  return (
    <>
      {missed.length + concessions.length + flagged.length > 0 && (
        <Section title={t.slips}>
          <div className="grid">
            <Card title={t.missedObjections} of={missed}>
              <Remarks remarks={missed} lang={lang} />
            </Card>
            <Card title={t.concessions} of={concessions}>
              <Remarks remarks={concessions} lang={lang} />
            </Card>
            <Card title={t.flagged} of={flagged}>
              {flagged.map(({ turn, citation }, at) => (
                <div key={at} className="row top">
                  <TurnLink index={turn} />
                  <Finding citation={citation} />
                </div>
              ))}
            </Card>
          </div>
        </Section>
      )}
      {unused.exhibits.length + unused.arguments.length + unused.questions.length > 0 && (
        <Section title={t.unused}>
          <div className="grid">
            <Listed title={t.exhibits} items={unused.exhibits} lang={lang} />
            <Listed title={t.arguments} items={unused.arguments} lang={lang} />
            <Listed title={t.questions} items={unused.questions} lang={lang} />
          </div>
        </Section>
      )}
      {holding && (
        <Section title={t.held}>
          <div className="grid">
            <Card title={t.theirBrief} of={held.brief ? [held.brief] : []}>
              <Passage text={held.brief} lang={lang} />
            </Card>
            <Card title={t.theirExhibits} of={held.exhibits}>
              {held.exhibits.map((paper) => (
                <Folder key={paper.id} title={<span lang={lang}>{`${paper.label} ${paper.title}`}</span>}>
                  <Passage text={paper.text} lang={lang} />
                </Folder>
              ))}
            </Card>
            <Listed title={t.theirArguments} items={held.arguments} lang={lang} />
          </div>
        </Section>
      )}
    </>
  );
}
