import { useEffect, useEffectEvent, useRef, useState } from "react";
import { ApiError } from "../api/client";
import type { Branch, Schema } from "../api/types";
import { useRising } from "../company/Company";
import { changeDraft, currentDraft } from "../composer/useDraft";
import type { Speech } from "../composer/useSpeech";
import { may } from "../courtroom/may";
import { useWords } from "../preferences/words";
import { aroundStrike, fromObjection, withoutEcho, withoutLastSentence } from "./commands";
import { takeBackQuestion, withWords } from "./dictated";
import { endingPause, isLongSpeech, mayBreakIn } from "./endings";
import { narrator, useNarrator } from "./narrator";
import { cutIn, questionBegins } from "./objecting";
import { useVoiceOn } from "./settings";
import { type Heard, useListening } from "./useListening";
import { chime } from "./useMicrophone";
import { useSpeechModel } from "./useSpeechModel";

const [TAP, LAST_SYLLABLE, CHANCE_TO_OBJECT] = [300, 250, 3000];
const LONGEST_HOLD_MINUTES = 15;
const DEAD_AFTER_SECONDS = 20;

export type Dictation = ReturnType<typeof useDictation>;

/** Speech into the composer: by a held key, for the user to correct and send, or hands-free. */
export function useDictation(branch: Branch, prompt: Schema<"Prompt"> | null, speech: Speech, onPass: () => void) {
  const t = useWords("voice");
  const [on] = useVoiceOn();
  const askForTime = useRising(branch);
  const model = useSpeechModel(on);
  const court = useNarrator().speaking;
  const [mode, setMode] = useState<"off" | "key" | "open">("off");
  const [trouble, setTrouble] = useState<Error | string>();
  /** When the words in the box are to be sent. */
  const [due, setDue] = useState<"at a pause" | "now">();
  const [risenAt, setRisenAt] = useState<string>();
  const [everHeard, setEverHeard] = useState(false);
  const hold = useRef({ since: 0, pieces: 0, released: true }).current;
  const handsFree = mode === "open";
  const objecting = on && prompt?.act === "object";
  const risen = objecting && risenAt === branch.cursor;
  const [breakingIn, setBreakingIn] = useState(false);

  const listening = useListening(branch.id, on, {
    mode,
    hasFloor: prompt !== null && due !== "now" && !speech.busy,
    ending: handsFree ? endingPause(prompt, breakingIn) : Number.POSITIVE_INFINITY,
    onHeard: (heard) => (handsFree ? onHandsFree(heard) : write(heard, heard.words.text, hold.pieces++ > 0)),
    onError(error, piece) {
      const silent = error instanceof ApiError && error.code === "no_speech";
      if (handsFree ? piece.overheard || (silent && piece.seconds < 1) : silent && hold.pieces > 0) return;
      // Part of the turn may be missing, so the rest is not sent unseen.
      if (!silent) setDue(undefined);
      complain(error);
    },
    onGlimpse: handsFree && objecting ? (text, at) => isObjection(text) && rise(at) : undefined,
  });
  const { microphone, talking, quiet, transcribing } = listening;
  const ready = on && model.ready && !!microphone.context;
  if (!ready && mode !== "off") setMode("off");
  const elapsed = speech.spokenFor + (mode === "off" && !transcribing ? 0 : listening.unwritten);
  const ripe = handsFree && !speech.held && mayBreakIn(prompt, speech.moves, elapsed);
  if (ripe !== breakingIn) setBreakingIn(ripe);

  function complain(about: Error | string) {
    setTrouble(about);
    if (handsFree && microphone.context) chime(microphone.context);
  }

  /** The word could be the other side's own, coming back from the loudspeakers. */
  const isObjection = (text: string) => !!fromObjection(text) && !(court && fromObjection(narrator().said));

  function rise(at?: number) {
    cutIn(branch, at);
    askForTime();
    setRisenAt(branch.cursor);
  }

  function write({ words, seconds, lead }: Heard, text: string, afterSilence: boolean) {
    setTrouble(undefined);
    setEverHeard(true);
    changeDraft(branch.id, (draft) => withWords(draft, { ...words, text }, seconds, afterSilence ? lead : 0));
  }

  async function onHandsFree(heard: Heard) {
    let text = heard.overlaps ? withoutEcho(heard.words.text, narrator().said) : heard.words.text;
    const struck = aroundStrike(text);
    if (struck && !(heard.overlaps && aroundStrike(narrator().said))) {
      if (!(await strike(struck.before)) || !struck.after) return;
      text = struck.after;
    } else if (objecting && isObjection(text)) {
      rise(heard.at);
      text = fromObjection(text) ?? text;
    } else if (heard.overheard && !risen) return;
    else if (!prompt || !heard.inTurn) return text ? complain(t.notSent({ words: text })) : undefined;
    write(heard, text, speech.spokenFor > 0 || (prompt?.seconds ?? null) !== null);
    setDue((was) => was ?? "at a pause");
  }

  /** Takes back what is still unsent or, failing that, the last question. */
  async function strike(before: string) {
    const unsent = `${currentDraft(branch.id).text} ${before}`.trim();
    if (unsent) {
      const text = isLongSpeech(prompt) ? withoutLastSentence(unsent) : "";
      changeDraft(branch.id, (draft) => (text ? { ...draft, text } : null));
      return true;
    }
    const allowed = may(branch, "rollback") && !branch.company;
    const done = allowed && (await takeBackQuestion(branch.id));
    complain(done ? t.struck : allowed ? t.nothingToStrike : t.mayNotStrike);
    return done;
  }

  function finish() {
    if (!handsFree) return;
    listening.flush(false);
    setDue("now");
  }

  function release() {
    if (hold.released) return;
    hold.released = true;
    if (performance.now() - hold.since < TAP) {
      setMode("off");
      return setTrouble(t.holdIt);
    }
    setTimeout(() => {
      if (!hold.released) return;
      listening.flush(true);
      setMode("off");
    }, LAST_SYLLABLE);
  }

  const { id, cursor } = branch;
  useEffect(() => {
    if (objecting) questionBegins({ id, cursor });
  }, [objecting, id, cursor]);

  const outOfTime =
    !speech.held && prompt?.seconds != null && elapsed >= prompt.seconds && (talking || speech.spokenFor > 0);
  useEffect(() => {
    if (mode === "key" && elapsed > LONGEST_HOLD_MINUTES * 60 && !hold.released) {
      release();
      setTrouble(t.tooLong({ minutes: LONGEST_HOLD_MINUTES }));
    }
    if (speech.busy) return setDue(undefined);
    if (!handsFree || !prompt) return;
    if (due !== "now" && (due || talking) && (outOfTime || (ripe && quiet))) return finish();
    if (!due || transcribing || (due === "at a pause" && !quiet)) return;
    const unread = objecting && due === "at a pause" && speech.written;
    if (unread && !speech.current) return;
    setDue(undefined);
    if (!speech.written) return;
    // Only a key confirms what was held back for the user to see.
    if (!unread || speech.moves.length > 0) return speech.send(speech.held && due === "now" ? "draft" : "spoken");
    // A bare "Objection" waits for its ground. Anything else was not meant for the court.
    if (!risen) speech.setText("");
    complain(risen ? t.ground : t.notSent({ words: speech.text }));
  });

  const pass = useEffectEvent(onPass);
  const unmoved = handsFree && !!prompt?.silent && !(court || talking || transcribing || risen);
  const passingAt = unmoved && !(speech.written || speech.busy || speech.error) ? cursor : null;
  useEffect(() => {
    if (!passingAt) return;
    const timer = setTimeout(pass, CHANCE_TO_OBJECT);
    return () => clearTimeout(timer);
  }, [passingAt]);

  const alarm = useEffectEvent(() => handsFree && microphone.context && chime(microphone.context));
  const stuck = speech.held || !!speech.error;
  useEffect(() => void (stuck && alarm()), [stuck]);

  const dead = handsFree && !everHeard && !talking && !transcribing && listening.unwritten > DEAD_AFTER_SECONDS;
  return {
    on,
    model,
    microphone,
    ready,
    mode,
    court,
    talking: talking && mode !== "off" && !court,
    transcribing,
    /** The moment must not pass by itself. */
    engaged: court || risen || transcribing || mode !== "off",
    objecting,
    risen,
    /** Seconds of this turn so far, which the court's clock has yet to be charged. */
    elapsed: Math.floor(elapsed),
    trouble: trouble ?? (dead ? t.nothingHeard : undefined),
    rise: () => rise(),
    finish,
    release,
    press() {
      if (!ready || handsFree || !hold.released) return;
      void microphone.context?.resume();
      cutIn(branch);
      askForTime();
      Object.assign(hold, { since: performance.now(), pieces: 0, released: false });
      setTrouble(undefined);
      setMode("key");
    },
    setHandsFree(wanted: boolean) {
      void microphone.context?.resume();
      if (!wanted && !court) listening.flush(false);
      setDue(undefined);
      setTrouble(undefined);
      setMode(wanted ? "open" : "off");
    },
  };
}
