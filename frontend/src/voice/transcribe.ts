import { api, body, byId } from "../api/client";
import type { Sound } from "./segments";

const RATE = 16_000;

async function resampled({ frames, rate }: Sound) {
  const size = frames[0]?.length ?? 0;
  const buffer = new AudioBuffer({ length: Math.max(1, frames.length * size), sampleRate: rate });
  for (const [at, frame] of frames.entries()) buffer.getChannelData(0).set(frame, at * size);
  const context = new OfflineAudioContext(1, Math.ceil(buffer.duration * RATE), RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  return (await context.startRendering()).getChannelData(0);
}

function wav(samples: Float32Array) {
  const data = Int16Array.from(samples, (each) => Math.max(-1, Math.min(1, each)) * 0x7fff);
  const [u32, u16] = [(...all: number[]) => Uint32Array.from(all), (...all: number[]) => Uint16Array.from(all)];
  const format = [u32(16), u16(1, 1), u32(RATE, RATE * 2), u16(2, 16)];
  return new Blob(["RIFF", u32(36 + data.byteLength), "WAVEfmt ", ...format, "data", u32(data.byteLength), data]);
}

/** The sound goes to Moot's own server, and nowhere else. */
export async function transcribe(branch: string, sound: Sound) {
  const file = wav(await resampled(sound));
  const sent = { body: "", bodySerializer: () => file, headers: { "Content-Type": "audio/wav" } };
  return body(api.POST("/api/branches/{id}/transcribe", { ...byId(branch), ...sent }));
}
