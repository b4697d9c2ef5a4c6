import type { BranchSummary } from "../api/types";
import type { Tone } from "../ui/Badge";

type Decided = { winner: string | null; settled: boolean };

export function outcomeOfRuling({ winner, settled }: Decided, side: string) {
  if (settled) return "settled";
  return winner === null ? "undecided" : winner === side ? "won" : "lost";
}

export function outcomeOf(branch: Decided & Pick<BranchSummary, "side" | "waiting_for">) {
  if (branch.waiting_for === null) return outcomeOfRuling(branch, branch.side);
  return branch.waiting_for === "paused" ? "paused" : "open";
}

export const TONES: Record<ReturnType<typeof outcomeOf>, Tone> = {
  won: "good",
  lost: "bad",
  settled: "info",
  undecided: "plain",
  paused: "warn",
  open: "plain",
};
