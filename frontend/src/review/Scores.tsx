import { CircleCheck, CircleMinus } from "lucide-react";
import type { Schema } from "../api/types";
import { TurnLink } from "../transcript/TurnLink";
import { Few } from "../ui/Few";
import { useReviewWords } from "./useReviewWords";

const SHOWN = 2;

export function Better({ say, lang }: { say?: string | null; lang: string }) {
  const t = useReviewWords();
  if (!say) return null;
  return (
    <p className="small better">
      <strong>{t.better}</strong> <span lang={lang}>{say}</span>
    </p>
  );
}

type RemarksProps = { remarks: Schema<"Remark">[]; lang: string };

export function RemarkList({ remarks, lang }: RemarksProps) {
  const t = useReviewWords();
  return (
    <ul className="stack">
      {remarks.map(({ turn, quote, comment, good, better }, at) => (
        <li key={at} className={`remark row top ${good ? "good" : "warn"}`}>
          {good ? <CircleCheck role="img" aria-label={t.strong} /> : <CircleMinus role="img" aria-label={t.weak} />}
          <div className="stack tight">
            <p>{comment}</p>
            <blockquote className="quote">
              <span lang={lang}>{quote}</span> <TurnLink index={turn} />
            </blockquote>
            <Better say={better} lang={lang} />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Remarks({ remarks, lang }: RemarksProps) {
  return (
    <Few of={remarks} shown={SHOWN}>
      {(some) => <RemarkList remarks={some} lang={lang} />}
    </Few>
  );
}

export function Scores({ scores, lang }: { scores: Schema<"Score">[]; lang: string }) {
  return (
    <ul className={scores.length === 4 ? "grid pairs" : "grid"}>
      {scores.map(({ id, title, score, remarks }) => (
        <li key={id} className="card stack" data-score={id}>
          <div className="row spread">
            <h3>{title}</h3>
            <p className="score">
              <strong>{score}</strong> / 10
            </p>
          </div>
          <div className="track">
            <i style={{ width: `${score * 10}%` }} />
          </div>
          <Remarks remarks={remarks} lang={lang} />
        </li>
      ))}
    </ul>
  );
}
