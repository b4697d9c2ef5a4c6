import { useEffect, useEffectEvent } from "react";
import type { Branch } from "../api/types";
import { tag } from "../preferences/language";
import { useStored } from "../preferences/stored";
import { Button } from "../ui/Button";
import { Check } from "../ui/fields";
import { groundOf } from "./chips";
import { objection } from "./stock";
import type { Speech } from "./useSpeech";
import { useWords } from "./words";

const GRACE_SECONDS = 6;

export function ObjectionBar({ branch, speech }: { branch: Branch; speech: Speech }) {
  const t = useWords();
  const grounds = branch.moves_on_offer.filter((move) => move.kind === "object");
  return (
    <fieldset className="row grounds" aria-label={t.objections} disabled={speech.busy}>
      {grounds.map((move) => (
        <Button
          key={move.ground}
          look="small"
          lang={tag(branch.language)}
          data-ground={move.ground}
          onClick={() => speech.send({ text: objection(branch.language, groundOf(move)), moves: [move] })}
        >
          <span className="sentence">{groundOf(move)}</span>
        </Button>
      ))}
    </fieldset>
  );
}

/** Lets the moment pass by itself, if the user has asked for that and has not begun to speak. */
export function AutoPass({ waiting, onPass }: { waiting: boolean; onPass: () => void }) {
  const t = useWords();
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
        {t.autoPass(GRACE_SECONDS)}
      </Check>
    </div>
  );
}
