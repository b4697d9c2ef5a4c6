import type { Chip, Schema } from "../api/types";

type Prompt = Pick<Schema<"Prompt">, "act" | "breaks_in" | "seconds" | "turns_left">;

export const isLongSpeech = (prompt: Prompt | null) =>
  ["open", "argue", "oppose", "last_words"].includes(prompt?.act ?? "");

/** The seconds of silence that end a hands-free turn. A long speech ends on a key, unless the bench is ready to break in. */
export function endingPause(prompt: Prompt | null, benchIsReady: boolean) {
  if (isLongSpeech(prompt)) return benchIsReady ? 0.6 : Number.POSITIVE_INFINITY;
  return !prompt || ["examine", "object", "answer", "formality"].includes(prompt.act) ? 1.2 : 2;
}

/** Once a point has been made. Each interruption spends one of counsel's turns, so they are spread over the time left. */
export function mayBreakIn(prompt: Prompt | null, moves: Pick<Chip, "kind">[], seconds: number) {
  if (!prompt?.breaks_in || prompt.turns_left < 2) return false;
  const patience = Math.min(Math.max((prompt.seconds ?? 0) / prompt.turns_left / 5, 8), 25);
  return seconds >= patience && moves.some(({ kind }) => ["argue", "assert", "deny"].includes(kind));
}
