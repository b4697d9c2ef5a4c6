import { useLayoutEffect, useRef, useState } from "react";
import { ApiError } from "../api/client";
import type { Schema } from "../api/types";
import { narrator } from "./narrator";
import { type Piece, Segmenter } from "./segments";
import { transcribe } from "./transcribe";
import { useMicrophone } from "./useMicrophone";

const [GLIMPSE_AFTER, GLIMPSE] = [0.7, 3];

export type Heard = Piece & {
  words: Schema<"Transcription">;
  /** When it began, by `performance.now()`. */
  at: number;
  /** The user had the floor, or was being given it, when it began. */
  inTurn: boolean;
};

type Listener = {
  /** `key` keeps all sound, and `open` only what is loud enough to be speech. */
  mode: "off" | "key" | "open";
  hasFloor: boolean;
  /** The seconds of silence that end a turn. */
  ending: number;
  onHeard: (heard: Heard) => void | Promise<void>;
  onError: (error: Error, piece: Piece) => void;
  /** If it is set, it is given the last few words while someone talks over the court. */
  onGlimpse?: (text: string, at: number) => void;
};

/** A long speech is transcribed as it goes, and the longer a piece has run, the shorter a pause will end it. */
function pauseFor(sound: Segmenter, { mode, ending, onGlimpse }: Listener) {
  if (mode === "open" && sound.overheard && !onGlimpse && !narrator().speaking) return 0.35;
  const natural = sound.length > 20 ? 0.35 : sound.length > 8 ? 0.7 : mode === "key" ? Number.POSITIVE_INFINITY : 2;
  return Math.min(natural, ending);
}

/** From the microphone to words, in the order in which they were said. */
export function useListening(branch: string, wanted: boolean, listener: Listener) {
  const [sound] = useState(() => new Segmenter());
  const [{ talking, quiet, uncounted }, setNow] = useState({ talking: false, quiet: false, uncounted: 0 });
  const [waiting, setWaiting] = useState<Piece[]>([]);
  const latest = useRef(listener);
  useLayoutEffect(() => {
    latest.current = listener;
  });
  const work = useRef({ queue: Promise.resolve(), glimpsing: false, inTurn: true }).current;

  function submit(piece: Piece) {
    // More than a command, and all of it under the court's voice: the loudspeakers.
    if (listener.mode === "open" && piece.overheard && piece.seconds > GLIMPSE && !listener.onGlimpse) return;
    const began = { at: performance.now() - 1000 * (piece.seconds + sound.silence), inTurn: work.inTurn };
    setWaiting((all) => [...all, piece]);
    work.queue = work.queue
      .then(async () => latest.current.onHeard({ ...piece, ...began, words: await transcribe(branch, piece) }))
      .catch((error) => latest.current.onError(error, piece))
      .finally(() => setWaiting((all) => all.slice(1)));
  }

  function glimpse() {
    const at = performance.now() - 1000 * Math.min(sound.length, GLIMPSE / 2);
    work.glimpsing = true;
    transcribe(branch, sound.last(GLIMPSE))
      .then(({ text }) => latest.current.onGlimpse?.(text, at))
      .catch((error) => error instanceof ApiError || reportError(error))
      .finally(() => {
        work.glimpsing = false;
      });
  }

  const microphone = useMicrophone(wanted, (frame, rate) => {
    const { mode, hasFloor, ending, onGlimpse } = listener;
    const court = narrator().speaking;
    if (!sound.talking) work.inTurn = hasFloor || court;
    const piece = sound.push(frame, rate, { pause: pauseFor(sound, listener), court, all: mode === "key" });
    if (mode === "off") sound.clear();
    else if (piece) submit(piece);
    else if (court && onGlimpse && sound.talking && sound.length > GLIMPSE_AFTER && !work.glimpsing) glimpse();
    if (court || !hasFloor) sound.restart();
    const now = { talking: sound.talking, quiet: sound.silence >= ending, uncounted: Math.floor(sound.uncounted) };
    if (now.talking !== talking || now.quiet !== quiet || now.uncounted !== uncounted) setNow(now);
  });

  return {
    microphone,
    talking,
    /** The silence is long enough to end a turn. */
    quiet,
    transcribing: waiting.length > 0,
    /** Seconds on the floor whose words have not arrived yet. */
    unwritten: waiting.reduce((sum, piece) => sum + piece.lead + piece.seconds, uncounted),
    /** Ends the piece under way. With `evenSilence`, the server is asked about it whatever it holds. */
    flush(evenSilence: boolean) {
      if (evenSilence || sound.talking) submit(sound.cut());
    },
  };
}
