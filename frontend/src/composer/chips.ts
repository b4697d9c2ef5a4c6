import type { Chip } from "../api/types";

/** The user's corrections, kept apart from the reading so that they outlast further typing. */
export type Edits = { added: Chip[]; removed: string[] };

export const NO_EDITS: Edits = { added: [], removed: [] };

/** Names a move whatever words made it and whatever it cites. */
export function keyOf({ kind, argument, element, exhibit, ground, excuse, witness, topic, ...chip }: Chip): string {
  const terms = [chip.line, chip.motion, chip.amount, chip.minutes, chip.stance];
  return [kind, argument ?? element, exhibit, ground, excuse, witness, topic, ...terms].join("|");
}

export function corrected(read: Chip[], { added, removed }: Edits): Chip[] {
  const kept = read.filter((chip) => !removed.includes(keyOf(chip)));
  return [...kept, ...without(added, kept)];
}

export function without(chips: Chip[], others: Chip[]): Chip[] {
  const keys = new Set(others.map(keyOf));
  return chips.filter((chip) => !keys.has(keyOf(chip)));
}

/** A chip that was picked before the language was switched takes the label that is on offer now. */
export function relabelled(chips: Chip[], offered: Chip[]): Chip[] {
  const labels = new Map(offered.map((chip) => [keyOf(chip), chip.label]));
  return chips.map((chip) => ({ ...chip, label: labels.get(keyOf(chip)) ?? chip.label }));
}

export const add = (edits: Edits, chip: Chip): Edits => ({
  added: [...without(edits.added, [chip]), chip],
  removed: edits.removed.filter((key) => key !== keyOf(chip)),
});

export const remove = (edits: Edits, chip: Chip): Edits => ({
  added: without(edits.added, [chip]),
  removed: [...edits.removed, keyOf(chip)],
});

/** The moves to send, or undefined where they are the reader's own. */
export function changedMoves(read: Chip[], edits: Edits): Chip[] | undefined {
  const moves = corrected(read, edits);
  return moves.length === read.length && moves.every((move, at) => move === read[at]) ? undefined : moves;
}

const GROUPS = {
  examination: ["call", "ask", "withdraw"],
  exhibits: ["offer", "accept", "challenge"],
  objections: ["object", "strike", "respond"],
  impeachment: ["impeach"],
  arguments: ["argue"],
  positions: ["assert", "deny"],
  concessions: ["concede"],
};

type Group = keyof typeof GROUPS | "procedure";

export function grouped(chips: Chip[]): [Group, Chip[]][] {
  const names = Object.keys(GROUPS) as (keyof typeof GROUPS)[];
  const groupOf = (chip: Chip): Group => names.find((name) => GROUPS[name].includes(chip.kind)) ?? "procedure";
  return [...names, "procedure" as const]
    .map((name): [Group, Chip[]] => [name, chips.filter((chip) => groupOf(chip) === name)])
    .filter(([, members]) => members.length > 0);
}
