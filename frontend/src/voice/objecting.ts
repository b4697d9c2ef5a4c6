import type { Branch, Schema } from "../api/types";
import { hush, narrator } from "./narrator";

type Timing = Pick<Schema<"Delivery">, "objected_after" | "interrupted">;

let moment: { at: string; began: number; timing?: Timing } | undefined;

const keyOf = ({ id, cursor }: Pick<Branch, "id" | "cursor">) => `${id}/${cursor}`;

/** The other side has begun to put its question. */
export function questionBegins(branch: Pick<Branch, "id" | "cursor">) {
  if (moment?.at !== keyOf(branch)) moment = { at: keyOf(branch), began: performance.now() };
}

/** Stops whoever is speaking. If a question is being put, gives the time at which the user first rose to it. */
export function cutIn(branch: Branch, when = performance.now()): Timing | undefined {
  const { speaking, endedAt } = narrator();
  hush();
  if (moment?.at !== keyOf(branch)) return undefined;
  const seconds = Math.min(Math.max(0, when - moment.began) / 1000, 3600);
  moment.timing ??= { objected_after: seconds, interrupted: speaking || endedAt > when };
  return moment.timing;
}
