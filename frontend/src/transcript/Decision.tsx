import type { Branch, Desk, Schema, Turn } from "../api/types";
import { outcomeOfRuling, TONES } from "../branches/outcome";
import { Pieces } from "../citations/Cited";
import { cut, paragraphs } from "../citations/spans";
import { money, tag } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { blockKinds } from "./record";
import { Referring, TurnLinks } from "./TurnLink";

export function DecisionText({ turn, lang }: { turn: Turn; lang: string }) {
  const blocks = paragraphs(cut(turn.text, turn.citations));
  const kinds = blockKinds(blocks.map((pieces) => pieces.map((piece) => piece.text).join("")));
  return (
    <div className="decision prose" lang={lang}>
      {blocks.map((pieces, at) => (
        <p key={at} className={kinds[at]}>
          <Pieces pieces={pieces} plain={(text) => <Referring text={text} turns={turn.index + 1} />} />
        </p>
      ))}
    </div>
  );
}

/** The ruling in plain words, with the turns behind each finding. */
export function Result({ branch, ruling, desk }: { branch: Branch; ruling: Schema<"Ruling">; desk?: Desk }) {
  const t = useWords("transcript");
  const common = useWords("common");
  const sides = useWords("desk");
  const lang = tag(branch.language);
  const party = (id: string | null) => desk?.parties.find((each) => each.id === id);
  const partisan = branch.role === "counsel";
  const several = desk !== undefined && desk.parties.length > 2;
  const outcome = outcomeOfRuling({ won: branch.won, settled: ruling.settled, winner: ruling.winner });
  const winner = !several && party(ruling.winner);
  const relief = ruling.claims.filter(({ claim }) => desk?.claims.some((each) => each.id === claim && each.relief));
  return (
    <section className={`result ${partisan ? TONES[outcome] : "info"}`} aria-labelledby="result">
      <div className="row spread result-head">
        <h2 id="result">{partisan || ruling.settled ? t.results[outcome] : t.decided}</h2>
        <p className="row">
          {winner && (
            <span>
              <span className="muted">{t.prevails}</span> <strong lang={lang}>{winner.name}</strong>
            </span>
          )}
          {!!ruling.amount && (!several || ruling.settled || branch.side === ruling.winner) && (
            <span>
              <span className="muted">{t.awarded}</span> <strong>{money(ruling.amount, branch.language)}</strong>
            </span>
          )}
        </p>
      </div>
      {desk && (several || relief.length > 1) && (
        <ul className="ruled" aria-label={t.byParty}>
          {relief.map(({ claim, against, succeeds, amount, withdrawn }) => (
            <li key={`${claim} ${against}`} className="row top spread">
              <p>
                <strong lang={lang}>{desk.claims.find(({ id }) => id === claim)?.title}</strong>{" "}
                <span className="muted">{t.against}</span> <span lang={lang}>{party(against)?.name}</span>
                {!!amount && ` · ${money(amount, branch.language)}`}
              </p>
              <Badge tone={succeeds && amount !== 0 ? "info" : "plain"}>
                {withdrawn ? t.withdrawn : !succeeds ? t.fails : amount === 0 ? t.nothingDue : t.succeeds}
              </Badge>
            </li>
          ))}
        </ul>
      )}
      <ul className="ruled">
        {ruling.findings.map((finding) => {
          const issue = desk?.issues.find((each) => each.element === finding.element);
          const mine = finding.proved === issue?.wanted;
          return (
            <li key={finding.element} className="row top spread">
              <div>
                <p className="sentence" lang={lang}>
                  {issue?.statement}
                </p>
                <p className="muted small">
                  {issue && partisan && (mine ? sides.forYou : sides.againstYou)}
                  {finding.basis !== "weighed" && `${partisan ? " · " : ""}${sides.basis[finding.basis]}`}{" "}
                  {finding.basis !== "admitted" && <TurnLinks turns={finding.turns} />}
                </p>
              </div>
              <Badge tone={!partisan ? "plain" : mine ? "good" : "bad"}>
                {finding.proved ? common.proved : common.notProved}
              </Badge>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
