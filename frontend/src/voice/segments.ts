const [LEAD_IN, SHORTEST, LONGEST, ECHO] = [0.4, 0.2, 60, 0.4];
const QUIETEST_SPEECH = 0.006;
const FRAMES_OF_BACKGROUND = 100;

export type Sound = { frames: Float32Array[]; rate: number };

/** A stretch of sound between two pauses. Times are in seconds. */
export type Piece = Sound & {
  seconds: number;
  /** The silence before it, since the last piece or the last `restart`. */
  lead: number;
  /** The court was speaking during some of it, so the loudspeakers may be in it. */
  overlaps: boolean;
  /** It ended no later than the court did. */
  overheard: boolean;
};

/** Cuts what a microphone hears at its pauses. It goes by loudness alone; the server decides what is speech. */
export class Segmenter {
  private frames: Float32Array[] = [];
  private levels: number[] = [];
  private rate = 1;
  private now = 0;
  private began: number | null = null;
  private lastLoud = 0;
  private loudFor = 0;
  private counted = 0;
  private courtUntil = Number.NEGATIVE_INFINITY;

  get talking() {
    return this.loudFor >= SHORTEST;
  }

  /** How long ago the piece under way began. */
  get length() {
    return this.began === null ? 0 : this.now - this.began;
  }

  get silence() {
    return this.now - this.lastLoud;
  }

  /** The time that no piece has accounted for yet. */
  get uncounted() {
    return this.now - this.counted;
  }

  get overheard() {
    return this.lastLoud <= this.courtUntil + ECHO;
  }

  /** Gives the piece that this frame ends, if there has been silence for `pause`. With `all`, quiet sound is kept too. */
  push(frame: Float32Array, rate: number, { pause, court, all }: { pause: number; court: boolean; all: boolean }) {
    const [seconds, level] = [frame.length / rate, Math.hypot(...frame) / Math.sqrt(frame.length)];
    this.rate = rate;
    this.now += seconds;
    this.frames.push(frame);
    this.levels = [...this.levels.slice(-FRAMES_OF_BACKGROUND), level];
    if (court) this.courtUntil = this.now;
    if (level > Math.max(QUIETEST_SPEECH, 3 * Math.min(...this.levels))) {
      this.began ??= this.now - seconds;
      this.lastLoud = this.now;
      this.loudFor += seconds;
    } else if (!this.talking && this.silence > LEAD_IN) {
      [this.began, this.loudFor] = [null, 0];
    }
    if (this.began === null && !all) this.frames = this.last(LEAD_IN).frames;
    return (this.talking && this.silence >= pause) || this.frames.length * seconds > LONGEST ? this.cut() : null;
  }

  last(seconds: number): Sound {
    const count = Math.ceil((seconds * this.rate) / (this.frames[0]?.length ?? 1));
    return { frames: this.frames.slice(-count), rate: this.rate };
  }

  cut(): Piece {
    const [from, to] = this.began === null ? [this.counted, this.now] : [this.began, this.lastLoud];
    const piece = {
      frames: this.frames,
      rate: this.rate,
      seconds: to - from,
      lead: Math.max(0, from - this.counted),
      overlaps: from <= this.courtUntil + ECHO,
      overheard: to <= this.courtUntil + ECHO,
    };
    [this.frames, this.began, this.loudFor, this.counted] = [[], null, 0, to];
    return piece;
  }

  /** Silence is counted from here. */
  restart() {
    this.counted = this.now;
  }

  /** Forgets all but the last moment, in which a first word may have begun. */
  clear() {
    [this.frames, this.began, this.loudFor, this.counted] = [this.last(LEAD_IN / 2).frames, null, 0, this.now];
  }
}
