import type { Schema, Turn } from "../api/types";
import { type Edits, NO_EDITS } from "./chips";

export type Draft = {
  text: string;
  edits: Edits;
  /** How its words were said, if any were said aloud. */
  delivery?: Pick<Schema<"Delivery">, "seconds" | "words" | "pauses" | "fillers">;
  /** How many turns were on the record when it was last touched. */
  after?: number;
};

/** The draft without words that have since gone on the record, from whichever tab. What was typed after them stays. */
export function unsent(draft: Draft, turns: Pick<Turn, "mine" | "text">[]): Draft {
  const since = turns.slice(draft.after ?? turns.length);
  const sent = since.find(({ mine, text }) => mine && draft.text.startsWith(text));
  return sent ? { text: draft.text.slice(sent.text.length), edits: NO_EDITS } : draft;
}
