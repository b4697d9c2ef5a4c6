import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

type Said = { text: string; voice: string; pitch: number; rate: number; long: boolean; cut: boolean };
type Devices = { play: (audio: number[]) => Promise<void>; said: Said[]; drawl: boolean };

declare const devices: Devices;

/** In the page: a microphone that plays recordings, and voices that note what they are given to say. */
function install() {
  const devices: Devices = { play: async () => undefined, said: [], drawl: false };
  navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext({ latencyHint: "playback" });
    const microphone = context.createMediaStreamDestination();
    const quiet = new ConstantSourceNode(context, { offset: 0 });
    quiet.connect(microphone);
    quiet.start();
    devices.play = async (audio) => {
      const buffer = await context.decodeAudioData(Uint8Array.from(audio).buffer);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(microphone);
      source.start();
      await new Promise((resolve) => source.addEventListener("ended", resolve));
    };
    return microphone.stream;
  };
  const voices = ["Cloud", "Ann", "Bob"].map((name) => ({ name, lang: "en-US", localService: name !== "Cloud" }));
  let under: { said: Said; timer: number } | undefined;
  const speechSynthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak({ text, voice, pitch, rate, onend }: SpeechSynthesisUtterance & { onend: () => void }) {
      const long = devices.drawl && document.querySelector('.composer[data-act="object"]') !== null;
      const said = { text, voice: voice?.name ?? "", pitch, rate, long, cut: false };
      const end = () => {
        under = undefined;
        onend();
      };
      devices.said.push(said);
      under = { said, timer: window.setTimeout(end, long ? 60_000 : 200) };
    },
    cancel() {
      if (under) under.said.cut = true;
      clearTimeout(under?.timer);
      under = undefined;
    },
  });
  class Utterance {
    constructor(readonly text: string) {}
  }
  Object.defineProperty(window, "speechSynthesis", { value: speechSynthesis });
  Object.assign(window, { devices, SpeechSynthesisUtterance: Utterance });
}

export async function withDevices(page: Page) {
  await page.addInitScript(install);
  return {
    /** Resolves when the recording has been played to its end. */
    speak(name: string) {
      const audio = readFileSync(new URL(`../../tests/speech/recordings/${name}.webm`, import.meta.url));
      return page.evaluate((bytes) => devices.play(bytes), [...audio]);
    },
    said: () => page.evaluate(() => devices.said),
    /** From now on, the other side's question goes on until it is stopped. */
    drawlOnQuestions: () => page.evaluate(() => Object.assign(devices, { drawl: true }).drawl),
  };
}
