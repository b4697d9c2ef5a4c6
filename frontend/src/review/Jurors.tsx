import type { Schema } from "../api/types";
import { TurnLink } from "../transcript/TurnLink";
import { Badge } from "../ui/Badge";
import { Section } from "../ui/Page";
import { Folder } from "../ui/papers";
import { useReviewWords } from "./useReviewWords";

export function Jurors({ jurors, lang }: { jurors: Schema<"JurorView">[]; lang: string }) {
  const t = useReviewWords();
  if (jurors.length === 0) return null;
  const yes = jurors.filter((juror) => juror.for_me).length;
  return (
    <Section title={t.jurors} lead={t.jurorsLead}>
      <Folder title={t.votes({ yes, no: jurors.length - yes })}>
        <ul className="grid">
          {jurors.map(({ title, for_me, issue, moved_by, source, turn }) => (
            <li key={title} className="card stack tight">
              <div className="row top spread">
                <h3>{title}</h3>
                <Badge tone={for_me ? "good" : "bad"}>{for_me ? t.jurorFor : t.jurorAgainst}</Badge>
              </div>
              <p className="muted small sentence" lang={lang}>
                {issue}
              </p>
              {moved_by ? (
                <blockquote className="quote">
                  <p lang={lang}>{moved_by}</p>
                  <p className="muted small">
                    {source} {turn !== null && !source?.includes("#") && <TurnLink index={turn} />}
                  </p>
                </blockquote>
              ) : (
                <p>{t.jurorUnmoved}</p>
              )}
            </li>
          ))}
        </ul>
      </Folder>
    </Section>
  );
}
