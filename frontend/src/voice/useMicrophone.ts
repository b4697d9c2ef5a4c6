import { useEffect, useEffectEvent, useState } from "react";
import worklet from "./capture.worklet.js?url";

export type Obstacle = "insecure" | "refused" | "missing" | "busy" | "lost";

function obstacleIn(error: unknown): Obstacle {
  if (!isSecureContext) return "insecure";
  const name = error instanceof DOMException ? error.name : "";
  if (name === "NotAllowedError" || name === "SecurityError") return "refused";
  return name === "NotFoundError" ? "missing" : "busy";
}

/** Keeps the microphone open while `wanted`. `context` is set once it is. */
export function useMicrophone(wanted: boolean, onFrame: (frame: Float32Array, rate: number) => void) {
  const [state, setState] = useState<{ context?: AudioContext; obstacle?: Obstacle }>({});
  const [attempt, setAttempt] = useState(0);
  const hear = useEffectEvent(onFrame);

  // Each new attempt asks for the microphone again.
  useEffect(() => {
    if (!wanted) return;
    const context = new AudioContext();
    let stream: MediaStream | undefined;
    let closed = false;
    const release = () => {
      for (const track of stream?.getTracks() ?? []) track.stop();
    };
    async function open() {
      stream = await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true, noiseSuppression: true } });
      if (closed) return release();
      stream.getAudioTracks()[0]?.addEventListener("ended", () => setState({ obstacle: "lost" }));
      await context.audioWorklet.addModule(worklet);
      const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
      capture.port.onmessage = ({ data }) => closed || hear(data, context.sampleRate);
      // Safari runs only what leads to the speakers. The node itself puts out silence.
      context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
      if (!closed) setState({ context });
    }
    open().catch((error) => {
      release();
      if (!closed) setState({ obstacle: obstacleIn(error) });
    });
    return () => {
      closed = true;
      release();
      void context.close();
      setState({});
    };
  }, [wanted, attempt]);

  return { ...state, retry: () => setAttempt((count) => count + 1) };
}

/** A short low tone, for someone who is not looking at the screen. */
export function chime(context: AudioContext) {
  const tone = new OscillatorNode(context, { frequency: 330 });
  tone.connect(new GainNode(context, { gain: 0.08 })).connect(context.destination);
  tone.start();
  tone.stop(context.currentTime + 0.1);
}
