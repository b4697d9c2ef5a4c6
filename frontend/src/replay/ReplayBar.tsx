import { useWords } from "../preferences/words";
import "./replay.css";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../ui/Button";
import type { Playhead } from "./usePlayhead";

export function ReplayBar({ playhead, children }: { playhead: Playhead; children?: ReactNode }) {
  const t = useWords("replay");
  const { at, total, seek, playing, revealing, replaying } = playhead;
  return (
    <fieldset className="replay" aria-label={t.replay}>
      <IconButton icon={ChevronFirst} label={t.first} disabled={at === 0} onClick={() => seek(0)} />
      <IconButton icon={ChevronLeft} label={t.back} disabled={at === 0} onClick={() => seek(at - 1)} />
      {playing || revealing ? (
        <IconButton icon={Pause} label={t.pause} onClick={() => seek(at)} />
      ) : (
        <IconButton icon={Play} label={t.play} disabled={!replaying} onClick={playhead.play} />
      )}
      <IconButton icon={ChevronRight} label={t.forward} disabled={at === total} onClick={() => seek(at + 1)} />
      <IconButton icon={ChevronLast} label={t.last} disabled={at === total} onClick={() => seek(null)} />
      <input
        type="range"
        aria-label={t.position}
        min={0}
        max={total}
        value={at}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
      <span className="muted figures">
        {at} / {total}
      </span>
      {children}
    </fieldset>
  );
}
