import { useEffect, useEffectEvent, useState } from "react";
import type { Schema } from "../api/types";
import { useStored } from "../preferences/stored";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Check } from "../ui/fields";
import type { Speech } from "./useSpeech";

const GRACE_SECONDS = 6;
/** The grounds that are heard in most trials. The rest of a long list waits behind one button. */
const USUAL = [
  "relevance",
  "leading",
  "hearsay",
  "speculation",
  "foundation",
  "character",
  "argumentative",
  "repeated",
];

export function ObjectionBar({ objections, speech }: { objections: Schema<"ReadyObjection">[]; speech: Speech }) {
  const t = useWords("composer");
  const common = useWords("common");
  const [all, setAll] = useState(false);
  const folded = !all && objections.length > USUAL.length + 2;
  const shown = folded ? objections.filter(({ ground }) => USUAL.includes(ground)) : objections;
  return (
    <fieldset className="row grounds" aria-label={t.objections} disabled={speech.busy}>
      {shown.map(({ ground, title, say }) => (
        <Button
          key={ground}
          look="small"
          data-ground={ground}
          onClick={() => speech.send({ text: say, moves: [{ kind: "object", ground }] })}
        >
          {title}
        </Button>
      ))}
      {objections.length > USUAL.length + 2 && (
        <Button look="quiet small" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t.fewerGrounds : common.more({ count: objections.length - shown.length })}
        </Button>
      )}
    </fieldset>
  );
}

/** Lets the moment pass by itself, if the user has asked for that and has not begun to speak. */
export function AutoPass({ waiting, onPass }: { waiting: boolean; onPass: () => void }) {
  const t = useWords("composer");
  const [enabled, setEnabled] = useStored("auto-pass", false);
  const pass = useEffectEvent(onPass);
  const running = enabled && waiting;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(pass, GRACE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [running]);
  return (
    <div className="auto-pass" data-running={running} style={{ animationDuration: `${GRACE_SECONDS}s` }}>
      <Check checked={enabled} onChange={(event) => setEnabled(event.target.checked)}>
        {t.autoPass({ seconds: GRACE_SECONDS })}
      </Check>
    </div>
  );
}
