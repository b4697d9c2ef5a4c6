import type { Schema } from "../api/types";
import { useWords } from "../preferences/words";
import { Said, Whence } from "../statements/Quoted";
import { Badge } from "../ui/Badge";

type Props = { issue: Schema<"IssueLine">; side: string; lang: string; nameOf: (party: string) => string };

/** What is in evidence on one element, whether or not anyone has argued from it. What points a way comes first. */
export function Evidence({ issue: { evidence, wanted }, side, lang, nameOf }: Props) {
  const t = useWords("desk");
  if (evidence.length === 0) return null;
  const untied = evidence.filter((each) => each.tied_by.length === 0).length;
  const inOrder = evidence.toSorted((a, b) => Number(a.direction === "near") - Number(b.direction === "near"));
  return (
    <details className="points evidence">
      <summary>
        {t.evidence({ count: evidence.length })}
        {untied > 0 && ` · ${t.untied({ count: untied })}`}
      </summary>
      <ul>
        {inOrder.map(({ quote, direction, tied_by, corrected }, at) => {
          const mine = direction === "near" ? undefined : (direction === "supports") === wanted;
          return (
            <li key={at} data-mine={mine} data-direction={direction}>
              <Said question={quote.question} text={quote.text} lang={lang} />
              <p className="muted">
                <Badge tone={mine === undefined ? "plain" : mine ? "good" : "bad"}>{t.directions[direction]}</Badge>{" "}
                {corrected && `${t.corrected} · `}
                <Whence quote={quote} /> ·{" "}
                {tied_by.length > 0
                  ? t.tiedBy({ names: tied_by.map((party) => (party === side ? t.you : nameOf(party))) })
                  : t.notTied}
              </p>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
