import { useWords } from "../preferences/words";
import "./transcript.css";
import { type ReactNode, use } from "react";
import type { Chip, Language, Turn } from "../api/types";
import { Cited } from "../citations/Cited";
import { CheckedAgainst } from "../citations/SourceText";
import { mainTagOf, tag, tagOf } from "../preferences/language";
import { Reason } from "../reasons/Reason";
import { Statements } from "../statements/Statements";
import { Badge } from "../ui/Badge";
import { DecisionText } from "./Decision";
import { type Fate, foldPoints, isBlameless, isDecision, markedCitations, tellingMoves, toneOf } from "./record";

export function Brain({ brain }: Pick<Turn, "brain">) {
  const t = useWords("transcript");
  if (brain === "human") return null;
  return (
    <span className="brain" title={t.spokenBy[brain]}>
      {t.brains[brain]}
    </span>
  );
}

export function Fallback({ reason }: { reason: string | null }) {
  const t = useWords("transcript");
  if (!reason) return null;
  return (
    <p className="fallback">
      {t.fallback} <Reason reason={reason} />
    </p>
  );
}

function MoveLabels({ moves }: { moves: Chip[] }) {
  return moves.map((move, at) => (
    <Badge key={at} tone={toneOf(move)} lang={mainTagOf(move.label ?? "")} data-move={move.kind}>
      {move.label}
    </Badge>
  ));
}

type Props = { turn: Turn; language: Language; fate?: Fate; number: ReactNode; actions?: ReactNode };

/** One turn, set as in a court record. */
export function TurnEntry({ turn, language, fate, number, actions }: Props) {
  const t = useWords("transcript");
  const lang = tag(language);
  const { shown: moves, folded } = foldPoints(isDecision(turn) ? [] : tellingMoves(turn));
  // "You" and "Opponent" would mean nothing to a guest, a witness or a judge.
  const { guest, branch } = use(CheckedAgainst);
  const neutral = guest || (branch && branch.role !== "counsel");
  const seat = turn.mine && !guest ? t.seats.user : turn.seat === "user" ? t.coCounsel : t.seats[turn.seat];
  const party = neutral && turn.party;
  const role = party ? t.forParty({ party }) : seat;
  return (
    <div className="turn" data-seat={turn.seat} data-fate={fate}>
      <div className="turn-number">{number}</div>
      <div className="turn-body">
        <div className="turn-head">
          <strong lang={tagOf(turn.speaker)}>{turn.speaker}</strong>
          {turn.seat !== "clerk" && !(turn.in_person && !turn.mine) && !turn.speaker.includes(party || role) && (
            <span>{role}</span>
          )}
          {turn.audience === "sidebar" && <Badge tone="plain">{t.sidebar}</Badge>}
          <Brain brain={turn.brain} />
          {turn.reader && (
            <span className="read-by" title={t.readByLead[turn.reader]}>
              {t.readBy[turn.reader]}
            </span>
          )}
          {actions}
        </div>
        {isDecision(turn) ? (
          <DecisionText turn={turn} lang={lang} />
        ) : (
          <div className="prose speech" lang={lang}>
            <Cited text={turn.text} citations={markedCitations(turn)} />
          </div>
        )}
        {(fate || moves.length > 0 || turn.faults.length > 0) && (
          <div className="row turn-labels">
            {fate && <Badge tone="bad">{t.fates[fate]}</Badge>}
            <MoveLabels moves={moves} />
            {[...new Set(turn.faults.map((fault) => fault.kind))].map((kind) => (
              <Badge key={kind} tone={isBlameless(kind) ? "plain" : "warn"}>
                {t.faults[kind]}
              </Badge>
            ))}
          </div>
        )}
        {folded.length > 0 && (
          <details className="turn-points">
            <summary>{t.pointsMade({ count: folded.length })}</summary>
            <div className="row turn-labels">
              <MoveLabels moves={folded} />
            </div>
          </details>
        )}
        <Statements statements={turn.statements} lang={lang} />
        <Fallback reason={turn.fallback} />
      </div>
    </div>
  );
}
