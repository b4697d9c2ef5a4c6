import { Badge } from "../ui/Badge";
import { useWords } from "./words";

const TONES = { ok: "good", failed: "warn", refused: "bad", error: "bad" } as const;

export function Outcome({ outcome }: { outcome: keyof typeof TONES }) {
  return <Badge tone={TONES[outcome]}>{useWords().outcomes[outcome]}</Badge>;
}
