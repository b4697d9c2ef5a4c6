import { useWords } from "../preferences/words";
import "./voice.css";
import { Hand, Mic } from "lucide-react";
import type { Schema } from "../api/types";
import { Progress } from "../local-models/parts";
import { Button } from "../ui/Button";
import { Check } from "../ui/fields";
import { Failure, Notice } from "../ui/states";
import { isLongSpeech } from "./endings";
import type { Dictation } from "./useDictation";
import { useTalkKeys } from "./useTalkKeys";

type Props = { voice: Dictation; prompt: Schema<"Prompt"> | null };

/** Why the user cannot speak yet. */
function Obstacles({ voice: { microphone, model } }: Pick<Props, "voice">) {
  const t = useWords("voice");
  const { causes, retry } = useWords("local-models");
  const again = (onClick: () => void) => (
    <Button look="small" onClick={onClick}>
      {retry}
    </Button>
  );
  if (microphone.obstacle) {
    return (
      <Notice tone="warn" actions={microphone.obstacle !== "insecure" && again(microphone.retry)}>
        {t.microphone[microphone.obstacle]} {t.typeInstead}
      </Notice>
    );
  }
  if (model.status?.state === "fetching") {
    return (
      <Notice>
        {t.fetching} {t.typeInstead} <Progress of={[model.status]} label={t.fetching} />
      </Notice>
    );
  }
  if (model.status?.state !== "failed") return <Failure error={model.error} retry={model.retry} />;
  return (
    <Notice tone="warn" actions={again(model.retry)}>
      {t.notFetched} {model.status.cause && causes[model.status.cause]} {t.typeInstead}
    </Notice>
  );
}

function stateOf({ voice, prompt }: Props) {
  if (voice.mode === "key") return "recording";
  if (voice.mode === "open" && voice.talking && !voice.court) return "hearing";
  if (voice.transcribing) return "transcribing";
  if (voice.risen) return "ground";
  if (voice.mode === "off") return voice.ready ? "idle" : "asking";
  if (voice.objecting) return "mayObject";
  if (!prompt || voice.court) return "court";
  return !isLongSpeech(prompt) ? "untilPause" : prompt.breaks_in ? "untilBench" : "untilKey";
}

export function TalkBar({ voice, prompt }: Props) {
  const t = useWords("voice");
  useTalkKeys(voice);
  const state = stateOf({ voice, prompt });
  const asking = !voice.microphone.context && !voice.microphone.obstacle;
  return (
    <>
      <Obstacles voice={voice} />
      {voice.trouble instanceof Error ? (
        <Failure error={voice.trouble} />
      ) : (
        voice.trouble && <Notice>{voice.trouble}</Notice>
      )}
      <div className="row talk-bar" data-state={state}>
        {voice.mode === "open" ? (
          <Button look="small talk" icon={Mic} disabled={!prompt} onClick={voice.finish}>
            {t.finish}
          </Button>
        ) : (
          <Button
            look="small talk"
            icon={Mic}
            disabled={!voice.ready}
            aria-keyshortcuts="F8"
            onPointerDown={({ currentTarget, pointerId }) => {
              currentTarget.setPointerCapture(pointerId);
              voice.press();
            }}
            onLostPointerCapture={voice.release}
            // The box keeps the focus, so that Enter sends; and a long press on a phone opens no menu.
            onMouseDown={(event) => event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
          >
            {t.hold}
          </Button>
        )}
        <Check
          checked={voice.mode === "open"}
          disabled={!voice.ready}
          onChange={({ target }) => {
            voice.setHandsFree(target.checked);
            target.blur();
          }}
        >
          {t.handsFree}
        </Check>
        {voice.objecting && !voice.risen && (
          <Button look="small" icon={Hand} aria-keyshortcuts="F9" onClick={voice.rise}>
            {t.objection}
          </Button>
        )}
        <p className="muted">{(state !== "asking" || asking) && t.states[state]}</p>
      </div>
    </>
  );
}
