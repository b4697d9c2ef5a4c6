import type { Turn } from "../api/types";

/** The server's cursor is `epoch.turns`. A rollback raises the epoch. */
export function parseCursor(cursor: string) {
  const [epoch = 0, turns = 0] = cursor.split(".").map(Number);
  return { epoch, turns };
}

/** Whichever state of a branch is further on. On a tie, the one that has just arrived. */
export function later<T extends { cursor: string }>(held: T | undefined, arrived: T): T {
  if (!held) return arrived;
  const [a, b] = [parseCursor(held.cursor), parseCursor(arrived.cursor)];
  return (a.epoch - b.epoch || a.turns - b.turns) > 0 ? held : arrived;
}

/** How many turns the address asks to see. Null is the live end, which anything unreadable also means. */
export function readAt(parameter: string | null, total: number): number | null {
  return parameter && /^\d+$/.test(parameter) && Number(parameter) < total ? Number(parameter) : null;
}

/** Where a key takes the cursor, or undefined if it is not a key for travel. */
export function travel(key: string, at: number, total: number): number | undefined {
  const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: total }[key];
  return target === undefined ? undefined : Math.min(Math.max(target, 0), total);
}

/** For each stage that has been reached, the cursor that shows its first turn. */
export function stageStarts(turns: Pick<Turn, "stage" | "index">[]): Map<string, number> {
  return new Map(turns.toReversed().map((turn) => [turn.stage, turn.index + 1]));
}
