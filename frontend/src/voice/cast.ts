import type { Language, Turn } from "../api/types";

type Voice = Pick<SpeechSynthesisVoice, "name" | "lang" | "localService">;

const SPEAKS = { en: /^en\b/i, zh: /^(zh|cmn)\b(?!.*(HK|MO|yue))/i };
const HOME = /^(en.US|zh.CN)/i;
const FINER = /enhanced|premium|natural/i;
// macOS lists its sound effects among its voices.
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)/;
const PITCHES = [1, 0.7, 1.3, 0.85, 1.15, 0.55, 1.45, 1.6, 0.4];

/** Those that speak this language on this device, the best first. Any other would send the words to a service. */
export function localVoices<V extends Voice>(all: V[], language: Language) {
  const rank = ({ name, lang }: V) => 2 * Number(FINER.test(name)) + Number(HOME.test(lang));
  return all
    .filter(
      ({ localService, lang, name }) =>
        localService && SPEAKS[language].test(lang.replace("_", "-")) && !NOVELTY.test(name),
    )
    .sort((one, other) => rank(other) - rank(one));
}

/** Each speaker keeps one voice. Where there are more speakers than voices, the pitch tells them apart. */
export function partOf<V extends Voice>(speaker: string, turns: Pick<Turn, "speaker">[], voices: V[]) {
  const place = [...new Set(turns.map((turn) => turn.speaker))].indexOf(speaker);
  const pitch = PITCHES[Math.floor(place / voices.length) % PITCHES.length] ?? 1;
  return { voice: voices[place % voices.length] as V, pitch };
}
