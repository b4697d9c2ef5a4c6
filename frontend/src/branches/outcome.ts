import type { BranchSummary } from "../api/types";
import type { Tone } from "../ui/Badge";

type Decided = Pick<BranchSummary, "won" | "settled" | "winner">;

export function outcomeOfRuling({ won, settled, winner }: Decided) {
  if (settled || won) return settled ? "settled" : "won";
  return winner === null ? "drawn" : "lost";
}

export function outcomeOf(branch: Decided & Pick<BranchSummary, "waiting_for"> & { as_counsel?: boolean }) {
  if (branch.waiting_for === null) return branch.as_counsel === false ? "ended" : outcomeOfRuling(branch);
  return branch.waiting_for === "paused" ? "paused" : "open";
}

export const TONES: Record<ReturnType<typeof outcomeOf>, Tone> = {
  won: "good",
  lost: "bad",
  settled: "info",
  drawn: "info",
  ended: "info",
  paused: "warn",
  open: "plain",
};
