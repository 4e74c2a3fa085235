// Plays a game's sound. The other half is common/src/host/web/audio.rs, which mixes a little more
// on every frame. An AudioWorklet could mix as it goes, but is a module, which file:// refuses.

/* exported GameSound */

class GameSound {
  static #RATE = 44100;
  /** Seconds of sound that are kept queued: enough to last through one dropped frame. */
  static #AHEAD = 0.045;
  /** Seconds from now at which a sound after a silence begins. Any sooner may be past already. */
  static #SOONEST = 0.01;
  /** Milliseconds for which the first sounds wait for the device. */
  static #PATIENCE = 500;

  muted = false;
  /** Whether the game has made a sound yet. */
  isUsed = false;
  #isAllowed = navigator.userActivation?.hasBeenActive ?? false;
  /** @type {AudioContext | undefined} */
  #context;
  #wokenAt = 0;
  /** Where the queue ends, in samples on the context's clock. */
  #end = 0;

  constructor() {
    // A browser plays nothing until one of these, and Safari must be asked during one.
    const allow = () => {
      this.#isAllowed = true;
      if (this.isUsed && !this.muted) this.#wake();
    };
    for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) {
      addEventListener(type, allow, { capture: true });
    }
  }

  /**
   * @param {(address: number, length: number) => Uint8ClampedArray<ArrayBuffer>} bytes
   * @returns {Record<string, (...numbers: number[]) => unknown>} The wasm module `sound`.
   */
  imports(bytes) {
    return {
      room: () => this.#room(),
      queue: (address, count) => {
        const { buffer, byteOffset } = bytes(address, 2 * count);
        this.#queue(new Int16Array(buffer, byteOffset, count));
      },
    };
  }

  #wake() {
    this.#context ??= new AudioContext({ sampleRate: GameSound.#RATE });
    if (this.#context.state !== "running") {
      this.#wokenAt = performance.now();
      // With no device it stays as it is, and the game plays on.
      this.#context.resume().catch(() => {});
    }
    return this.#context;
  }

  /** How many samples are wanted now, or -1 if nobody can hear them. */
  #room() {
    this.isUsed = true;
    if (this.muted || !this.#isAllowed) return -1;
    const context = this.#context ?? this.#wake();
    if (context.state !== "running") {
      return performance.now() - this.#wokenAt < GameSound.#PATIENCE ? 0 : -1;
    }
    /** @param {number} seconds */
    const after = (seconds) => Math.ceil((context.currentTime + seconds) * GameSound.#RATE);
    if (this.#end <= after(0)) this.#end = after(GameSound.#SOONEST);
    // A device that takes its sound in large pieces, as a phone's may, needs more in the queue.
    const ahead = Math.max(GameSound.#AHEAD, 2 * context.baseLatency + 1 / 60);
    return Math.max(0, after(ahead) - this.#end);
  }

  /** @param {Int16Array} samples */
  #queue(samples) {
    const context = /** @type {AudioContext} */ (this.#context);
    const buffer = context.createBuffer(1, samples.length, GameSound.#RATE);
    buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#end / GameSound.#RATE);
    this.#end += samples.length;
  }
}
