const FRAME = 2048;

/** Hands the microphone's samples to the page, about twenty times a second. */
class Capture extends AudioWorkletProcessor {
  frame = new Float32Array(FRAME);
  filled = 0;

  process([[samples]]) {
    if (!samples) return true;
    this.frame.set(samples, this.filled);
    this.filled += samples.length;
    if (this.filled === FRAME) {
      this.port.postMessage(this.frame);
      this.filled = 0;
    }
    return true;
  }
}

registerProcessor("capture", Capture);
