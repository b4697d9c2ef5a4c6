import type { Turn } from "../api/types";

const LONGEST_BURST = 12;
const KEPT_OF_A_LONG_BURST = 3;

/** Milliseconds to leave a turn alone on the page before the next. A Chinese character says more than a letter. */
export function readingTime(turn: Pick<Turn, "text"> | undefined): number {
  if (!turn) return 200;
  const han = turn.text.match(/\p{Script=Han}/gu)?.length ?? 0;
  return Math.min(450 + (turn.text.length + 2 * han) * 11, 3200);
}

/** How many turns to show without a pause: the user's own words, and most of what a drill plays to reach them. */
export function shownAtOnce(turns: Pick<Turn, "mine">[], shown: number, watching: boolean): number {
  const spoken = turns.findLastIndex((turn) => turn.mine) + 1;
  const from = Math.min(Math.max(shown, spoken), turns.length);
  return !watching && turns.length - from > LONGEST_BURST ? turns.length - KEPT_OF_A_LONG_BURST : from;
}
