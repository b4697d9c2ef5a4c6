import { useSyncExternalStore } from "react";
import { speed } from "./settings";

type Part = { voice: SpeechSynthesisVoice; pitch: number };

const SENTENCE_END = /(?<=[。！？；])|(?<=[a-z]{4}[.?!]|\n)\s+/;

let state = { aloud: false, speaking: false, said: "", endedAt: 0 };
let current: SpeechSynthesisUtterance | undefined;
let watchdog: ReturnType<typeof setTimeout>;
const listeners = new Set<() => void>();

function change(next: Partial<typeof state>) {
  state = { ...state, ...next };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `aloud` is whether turns are being read out at all, and `said` the words of the latest. */
export const narrator = () => state;

export const useNarrator = () => useSyncExternalStore(subscribe, narrator);

export const setAloud = (aloud: boolean) => change({ aloud });

export function hush() {
  if (!state.speaking) return;
  current = undefined;
  clearTimeout(watchdog);
  speechSynthesis.cancel();
  change({ speaking: false, endedAt: performance.now() });
}

/** Sentence by sentence, so that a change of speed is heard at once, and because Chrome stops in a long utterance. */
export function say(text: string, part: Part) {
  hush();
  change({ speaking: true, said: text });
  const sentences = text.split(SENTENCE_END).filter((each) => each.trim());
  function next() {
    const sentence = sentences.shift();
    if (sentence === undefined) return hush();
    const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), part, {
      lang: part.voice.lang,
      rate: speed(),
    });
    utterance.onend = utterance.onerror = () => current === utterance && next();
    current = utterance;
    // A voice that never says that it has ended must not hold up the hearing.
    clearTimeout(watchdog);
    watchdog = setTimeout(hush, 5000 + (new Blob([sentence]).size * 160) / utterance.rate);
    speechSynthesis.speak(utterance);
  }
  next();
}
