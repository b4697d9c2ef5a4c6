import type { ComponentProps } from "react";
import { useWords } from "../preferences/words";

export type Tone = "plain" | "good" | "bad" | "warn" | "info";

export function Badge({ tone = "plain", ...rest }: ComponentProps<"span"> & { tone?: Tone }) {
  return <span className={`badge ${tone}`} {...rest} />;
}

export function Informed() {
  const t = useWords("common");
  return (
    <Badge tone="warn" title={t.informedHint}>
      {t.informed}
    </Badge>
  );
}

export function Corrected() {
  const t = useWords("common");
  return (
    <Badge tone="warn" title={t.correctedHint}>
      {t.corrected}
    </Badge>
  );
}
