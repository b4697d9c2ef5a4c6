import type { BranchSummary } from "../api/types";
import { Badge } from "../ui/Badge";
import { outcomeOf, TONES } from "./outcome";
import { useWords } from "./words";

type Named = Pick<BranchSummary, "name" | "parent" | "keep">;

export function useBranchName() {
  const t = useWords();
  return (branch: Named) => branch.name ?? (branch.parent ? t.unnamed(branch.keep) : t.main);
}

export function BranchName({ branch }: { branch: Named }) {
  return useBranchName()(branch);
}

export function Outcome({ branch }: { branch: Parameters<typeof outcomeOf>[0] }) {
  const outcome = outcomeOf(branch);
  return <Badge tone={TONES[outcome]}>{useWords().outcomes[outcome]}</Badge>;
}
