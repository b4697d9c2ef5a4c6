import { MissingLaw } from "../library/MissingLaw";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Facts } from "../ui/Facts";
import { Folder, Passage } from "../ui/papers";
import { Notice } from "../ui/states";
import { Documents } from "./Documents";
import type { TabProps } from "./tab";

export function CaseFile({ branch, desk, lang }: TabProps) {
  const t = useWords("desk");
  const { day } = useFormats();
  const own = (text: string) => <span lang={lang}>{text}</span>;
  const bench = desk.bench.map((judge) => (
    <p key={judge.id} lang={lang}>
      {judge.name}
      {judge.concern && <span className="muted"> · {judge.concern}</span>}
    </p>
  ));
  return (
    <div className="stack loose">
      <div className="stack">
        <Passage text={desk.summary} lang={lang} />
        <Facts
          rows={[
            [t.court, own(desk.court)],
            [t.docket, own(desk.docket)],
            [t.bench, bench],
            [t.eventDate, day(desk.event_date)],
            [t.hearingDate, day(desk.hearing_date)],
          ]}
        />
      </div>
      <Documents branch={branch} />
      <div className="stack tight">
        <h2 className="eyebrow">{t.pleadings}</h2>
        {desk.parties.map((party) => (
          <Folder key={party.id} title={<strong lang={lang}>{party.name}</strong>} status={<Badge>{party.role}</Badge>}>
            <Passage text={party.pleading} lang={lang} />
          </Folder>
        ))}
        {desk.agreed.length > 0 && (
          <Folder title={<strong>{t.agreed}</strong>}>
            <ol className="statement prose" lang={lang}>
              {desk.agreed.map((fact) => (
                <li key={fact}>{fact}</li>
              ))}
            </ol>
          </Folder>
        )}
      </div>
      <div className="stack tight">
        <h2 className="eyebrow">{t.authorities}</h2>
        <p className="muted fine">{t.summaries}</p>
        <MissingLaw citations={desk.authorities.map((authority) => authority.citation)} />
        {desk.authorities.map(({ id, citation, summary, dated, until }) => (
          <Folder key={id} title={own(citation)} status={<Badge>{t.summary}</Badge>}>
            <Passage text={summary} lang={lang} />
            {dated && <p className="muted fine">{until ? `${day(dated)} – ${day(until)}` : day(dated)}</p>}
          </Folder>
        ))}
      </div>
    </div>
  );
}

export function Brief({ branch: { role, company }, desk, lang }: TabProps) {
  const t = useWords("desk");
  const lead =
    role === "counsel" ? (company ? t.briefShared : t.briefLead) : desk.brief ? t.seatBrief[role] : t.noSeatBrief;
  return (
    <div className="stack">
      <Notice>{lead}</Notice>
      <Passage text={desk.brief} lang={lang} />
    </div>
  );
}
