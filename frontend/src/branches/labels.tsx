import type { BranchSummary } from "../api/types";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { outcomeOf, TONES } from "./outcome";

type Named = Pick<BranchSummary, "name" | "parent" | "keep">;

export function useBranchName() {
  const t = useWords("branches");
  return (branch: Named) => branch.name ?? (branch.parent ? t.unnamed({ keep: branch.keep }) : t.main);
}

export function BranchName({ branch }: { branch: Named }) {
  return useBranchName()(branch);
}

export function Outcome({ branch }: { branch: Parameters<typeof outcomeOf>[0] }) {
  const outcome = outcomeOf(branch);
  return <Badge tone={TONES[outcome]}>{useWords("branches").outcomes[outcome]}</Badge>;
}
