import type { ReactNode } from "react";
import type { Schema } from "../api/types";
import { Finding } from "../citations/verdicts";
import { TurnLink } from "../transcript/TurnLink";
import { Section } from "../ui/Page";
import { Folder, Passage } from "../ui/papers";
import { Remarks } from "./Scores";
import { useReviewWords } from "./useReviewWords";

function Card({ title, of, children }: { title: string; of: unknown[]; children: ReactNode }) {
  const t = useReviewWords();
  return (
    <div className="card stack">
      <h3>{title}</h3>
      {of.length > 0 ? children : <p className="muted">{t.none}</p>}
    </div>
  );
}

function Listed({ title, items, lang }: { title: string; items: string[]; lang: string }) {
  return (
    <Card title={title} of={items}>
      <ul className="bullets small" lang={lang}>
        {items.map((item, at) => (
          <li key={at} className="sentence">
            {item}
          </li>
        ))}
      </ul>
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
      <Section title={t.unused}>
        <div className="grid">
          <Listed title={t.exhibits} items={unused.exhibits} lang={lang} />
          <Listed title={t.arguments} items={unused.arguments} lang={lang} />
          <Listed title={t.questions} items={unused.questions} lang={lang} />
        </div>
      </Section>
      {holding && (
        <Section title={t.held}>
          <div className="with-aside close">
            <Card title={t.theirBrief} of={[held.brief]}>
              <Passage text={held.brief} lang={lang} />
            </Card>
            <div className="stack">
              <Card title={t.theirExhibits} of={held.exhibits}>
                {held.exhibits.map((paper) => (
                  <Folder key={paper.id} title={<span lang={lang}>{`${paper.label} ${paper.title}`}</span>}>
                    <Passage text={paper.text} lang={lang} />
                  </Folder>
                ))}
              </Card>
              <Listed title={t.theirArguments} items={held.arguments} lang={lang} />
            </div>
          </div>
        </Section>
      )}
    </>
  );
}
