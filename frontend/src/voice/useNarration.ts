import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Branch, Language } from "../api/types";
import { parseCursor } from "../replay/cursor";
import type { Playhead } from "../replay/usePlayhead";
import { asSaid } from "./aloud";
import { localVoices, partOf } from "./cast";
import { hush, say, setAloud } from "./narrator";
import { useMuted, useVoiceOn } from "./settings";

const VOICES_ARRIVE_WITHIN = 1000;

/** Undefined until the browser has had time to list them. */
function useVoices(language: Language, wanted: boolean) {
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>();
  useEffect(() => {
    if (!wanted) return;
    const listed = () => localVoices(globalThis.speechSynthesis?.getVoices() ?? [], language);
    const update = () => setVoices(listed());
    const timer = setTimeout(update, listed().length > 0 ? 0 : VOICES_ARRIVE_WITHIN);
    globalThis.speechSynthesis?.addEventListener("voiceschanged", update);
    return () => {
      clearTimeout(timer);
      globalThis.speechSynthesis?.removeEventListener("voiceschanged", update);
    };
  }, [language, wanted]);
  return voices;
}

/** Reads out each turn as it comes onto the page. Says whether that is wanted and there is no voice for it. */
export function useNarration({ id, turns, cursor, language }: Branch, { at, replaying }: Playhead) {
  const [[on], [muted]] = [useVoiceOn(), useMuted()];
  const voices = useVoices(language, on);
  const aloud = on && !muted && !!voices?.length;
  const line = replaying ? null : `${id}/${parseCursor(cursor).epoch}`;
  const reached = useRef({ line, at });

  useEffect(() => {
    setAloud(aloud);
    return () => {
      hush();
      setAloud(false);
    };
  }, [aloud]);

  const readOut = useEffectEvent(() => {
    const turn = turns[at - 1];
    if (aloud && turn && !turn.mine) say(asSaid(turn.text, language), partOf(turn.speaker, turns, voices));
  });
  useEffect(() => {
    if (line === null || line !== reached.current.line) hush();
    else if (at > reached.current.at) readOut();
    reached.current = { line, at };
  }, [line, at]);

  return { voiceless: on && !muted && voices?.length === 0 };
}
