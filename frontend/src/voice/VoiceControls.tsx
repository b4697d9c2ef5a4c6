import { useWords } from "../preferences/words";
import "./voice.css";
import { AudioLines, Volume2, VolumeX } from "lucide-react";
import type { Language } from "../api/types";
import { Button, IconButton } from "../ui/Button";
import { Notice } from "../ui/states";
import { useMuted, useSpeed, useVoiceOn } from "./settings";

const SPEEDS = [0.75, 1, 1.25, 1.5, 2];

export function VoiceControls() {
  const t = useWords("voice");
  const [[on, setOn], [muted, setMuted], [speed, setSpeed]] = [useVoiceOn(), useMuted(), useSpeed()];
  return (
    <div className="row voice-controls">
      <Button look={on ? "small primary" : "small"} icon={AudioLines} aria-pressed={on} onClick={() => setOn(!on)}>
        {t.voice}
      </Button>
      {on && (
        <>
          <IconButton
            icon={muted ? VolumeX : Volume2}
            label={t.mute}
            aria-pressed={muted}
            onClick={() => setMuted(!muted)}
          />
          <select aria-label={t.speed} value={speed} onChange={({ target }) => setSpeed(Number(target.value))}>
            {SPEEDS.map((each) => (
              <option key={each} value={each}>
                {each}×
              </option>
            ))}
          </select>
        </>
      )}
    </div>
  );
}

const SYSTEMS = { android: /Android/, apple: /Mac|iPhone|iPad/, windows: /Windows/ };

export function NoVoice({ language }: { language: Language }) {
  const t = useWords("voice");
  const [, setMuted] = useMuted();
  const system = (Object.keys(SYSTEMS) as (keyof typeof SYSTEMS)[]).find((each) =>
    SYSTEMS[each].test(navigator.userAgent),
  );
  const mute = (
    <Button look="small" onClick={() => setMuted(true)}>
      {t.readInstead}
    </Button>
  );
  return (
    <Notice actions={mute}>
      {t.noVoice[language]} {t.getVoice[system ?? "linux"]}
    </Notice>
  );
}
