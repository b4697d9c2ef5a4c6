import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";

const TONES = { ok: "good", failed: "warn", refused: "bad", error: "bad" } as const;

export function Outcome({ outcome }: { outcome: keyof typeof TONES }) {
  return <Badge tone={TONES[outcome]}>{useWords("audit").outcomes[outcome]}</Badge>;
}
