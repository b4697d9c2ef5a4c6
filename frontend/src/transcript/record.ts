import type { Chip, Turn } from "../api/types";
import type { Tone } from "../ui/Badge";

export type Fate = "sustained" | "struck" | "withdrawn";

/** The questions and answers that no longer count, by the index of their turn. */
export function fates(turns: Pick<Turn, "index" | "moves">[]): Map<number, Fate> {
  const found = new Map<number, Fate>();
  let asked: number[] = [];
  let answered: number[] = [];
  let contested: { turns: number[]; fate: Fate } | undefined;
  for (const { index, moves } of turns) {
    for (const move of moves) {
      if (move.kind === "ask" || move.kind === "impeach") asked = [index];
      if (move.kind === "answer") answered = [...asked, index];
      if (move.kind === "object") contested = { turns: asked, fate: "sustained" };
      if (move.kind === "strike") contested = { turns: answered, fate: "struck" };
      if (move.kind === "withdraw") for (const at of asked) found.set(at, "withdrawn");
      if (move.kind === "rule" && move.sustained && contested) {
        for (const at of contested.turns) found.set(at, contested.fate);
      }
    }
  }
  return found;
}

export const isMine = (turn: Pick<Turn, "seat" | "mine">) =>
  turn.mine || turn.seat === "user" || turn.seat === "assistant";

export const isDecision = (turn: Pick<Turn, "moves">) => turn.moves.some((move) => move.kind === "decide");

/** A courtesy, or a fact that the reader may only have failed to find. */
export const isBlameless = (fault: Chip["fault"]) =>
  ["leave", "untimely", "unlocated", "unheard"].includes(fault ?? "");

const TELLING = new Set(["concede", "impeach", "motion", "rule", "rule_exhibit", "rule_motion", "admonish"]);

/** The moves worth a label: those that change the record, and what the user's speech was taken to do. Giving leave is no rebuke. */
export function tellingMoves({ seat, moves }: Pick<Turn, "seat" | "moves">): Chip[] {
  const rebuke = moves.findIndex((move) => move.kind === "admonish" && !isBlameless(move.fault));
  return moves.filter(
    (move, at) =>
      (seat === "user" && move.kind !== "ask") ||
      (TELLING.has(move.kind) && (move.kind !== "admonish" || at === rebuke)) ||
      move.manner === "impeached" ||
      move.manner === "evasive",
  );
}

/** In a rebuke, a green tick on counsel's own words, which says only that they are quoted rightly, would read as approval. */
export function markedCitations({ moves, citations }: Pick<Turn, "moves" | "citations">) {
  if (!moves.some((move) => move.kind === "admonish")) return citations;
  return citations.filter(({ kind, verdict }) => verdict !== "OK" || !["quotation", "testimony"].includes(kind));
}

const POINTS = new Set(["argue", "assert", "deny"]);
const MOST_POINTS_SHOWN = 3;

/** A closing makes a dozen points, whose labels would bury what changed the record. They are folded away together. */
export function foldPoints(moves: Chip[]): { shown: Chip[]; folded: Chip[] } {
  const points = moves.filter((move) => POINTS.has(move.kind));
  if (points.length <= MOST_POINTS_SHOWN) return { shown: moves, folded: [] };
  return { shown: moves.filter((move) => !POINTS.has(move.kind)), folded: points };
}

export function toneOf(move: Chip): Tone {
  if (move.status === "excluded" || move.manner === "impeached") return "bad";
  if (move.kind === "concede" || move.kind === "admonish" || move.manner === "evasive") return "warn";
  return move.kind.startsWith("rule") ? "info" : "plain";
}

/** Splits a text at its references to turns, such as "#12". A number is the index of the turn meant. */
export function references(text: string, turns: number): (string | number)[] {
  return text
    .split(/(#\d+)/)
    .filter(Boolean)
    .map((part) => {
      const number = /^#\d+$/.test(part) ? Number(part.slice(1)) : 0;
      return number >= 1 && number <= turns ? number - 1 : part;
    });
}

/** What a paragraph of a decision is. The forms set a caption above the first full sentence, and headings in capitals. */
export function blockKinds(texts: string[]): ("caption" | "heading" | "body")[] {
  const firstSentence = texts.findIndex((text) => text.length > 120 || /[。：]|[a-z]{4}\.$/.test(text));
  return texts.map((text, at) => {
    if (at < firstSentence) return "caption";
    return text.length < 60 && /^[A-Z][A-Z ,.'-]+$/.test(text) ? "heading" : "body";
  });
}
