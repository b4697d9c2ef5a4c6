import type { BranchSummary } from "../api/types";
import type { Tone } from "../ui/Badge";

type Decided = Pick<BranchSummary, "won" | "settled">;

export const outcomeOfRuling = ({ won, settled }: Decided) => (settled ? "settled" : won ? "won" : "lost");

export function outcomeOf(branch: Decided & Pick<BranchSummary, "waiting_for">) {
  if (branch.waiting_for === null) return outcomeOfRuling(branch);
  return branch.waiting_for === "paused" ? "paused" : "open";
}

export const TONES: Record<ReturnType<typeof outcomeOf>, Tone> = {
  won: "good",
  lost: "bad",
  settled: "info",
  paused: "warn",
  open: "plain",
};
