// Loads a lesson's wasm and talks to it. The other half is common/src/host/web.rs, and all pausing,
// rewinding and pacing happen there.

/* global GameSound */
/* exported LessonGame */

/**
 * @typedef {object} GameValue One entry of the game's `inspect`.
 * @property {string} name
 * @property {number} number
 * @property {{min: number, max: number, whole: boolean}} [setting]
 *
 * @typedef {object} GameState
 * @property {number} tick
 * @property {number} first The earliest tick that can be gone to.
 * @property {number} last The latest.
 * @property {boolean} paused
 * @property {boolean} overlay
 * @property {boolean} demo Whether the demo still has the controls.
 * @property {boolean} reading Whether the game wants text.
 * @property {GameValue[]} values
 * @property {{label: string, x: number, y: number}[]} buttons Those that the game has drawn.
 *
 * @typedef {object} GameExports
 * @property {WebAssembly.Memory} memory
 * @property {(argc: number, argv: number) => number} main
 * @property {(length: number) => number} page_inbox
 * @property {() => void} page_obey
 * @property {() => void} page_frame
 */

class LessonGame {
  canvas = document.createElement("canvas");
  name = "";
  /** The lesson's `CONTROLS`. */
  controls = "";
  /** Whether it has the keys and buttons that a page would use too, such as Tab and the wheel. */
  takesAllKeys = false;
  /** Whether it was exported, and so has no use for the function keys. */
  isForPlayers = false;
  sound = new GameSound();
  #demo = "";
  #answer = "";
  /** @type {GameExports | undefined} Missing before the game has loaded, and once it has failed. */
  #wasm;
  /** @type {GameState | undefined} */
  #state;
  #onFailure;

  /** @param {(error: unknown) => void} onFailure Hears of a panic, after which the game is still. */
  constructor(onFailure) {
    this.#onFailure = onFailure;
  }

  /**
   * @param {string} wasm In base64: a page that is opened from a folder can fetch nothing.
   * @param {string} [demo] A replay, which loops until the reader takes over.
   */
  async start(wasm, demo = "") {
    const text = atob(wasm);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const imports = { page: this.#imports(), sound: this.sound.imports(this.#bytes.bind(this)) };
    const { instance } = await WebAssembly.instantiate(bytes, imports);
    this.#wasm = /** @type {GameExports} */ (instance.exports);
    this.#demo = demo;
    this.#call((wasm) => wasm.main(0, 0));
    if (demo) this.playDemo();
  }

  playDemo() {
    const fault = this.send(`replay ${this.#demo}`);
    if (fault) this.#onFailure(`demo.replay, ${fault}`);
  }

  /**
   * @param {string} command One of those in common/src/host/web/stage.rs.
   * @returns {string} Its answer, if it has one.
   */
  send(command) {
    this.#answer = "";
    this.#call((wasm) => {
      const bytes = new TextEncoder().encode(command);
      this.#bytes(wasm.page_inbox(bytes.length), bytes.length).set(bytes);
      wasm.page_obey();
    });
    return this.#answer;
  }

  /** @param {string} key Goes down and up again. */
  tap(key) {
    this.send(`press ${key}`);
    this.send(`release ${key}`);
  }

  /** Runs the ticks that are due and paints the canvas. Gives the state, if that has changed. */
  frame() {
    this.#call((wasm) => wasm.page_frame());
    const state = this.#state;
    this.#state = undefined;
    return state;
  }

  /** @param {(wasm: GameExports) => void} act */
  #call(act) {
    try {
      if (this.#wasm) act(this.#wasm);
    } catch (error) {
      this.#wasm = undefined;
      this.#onFailure(error);
    }
  }

  /** @type {(address: number, length: number) => Uint8ClampedArray<ArrayBuffer>} */
  #bytes(address, length) {
    // Looked up every time, because memory that grows gets a new buffer.
    const { memory } = /** @type {GameExports} */ (this.#wasm);
    return new Uint8ClampedArray(memory.buffer, address >>> 0, length);
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} See common/src/host/web/page.rs. */
  #imports() {
    const { canvas } = this;
    const context = canvas.getContext("2d", { alpha: false });
    const decoder = new TextDecoder();
    /** @type {(address: number, length: number) => string} */
    const text = (address, length) => decoder.decode(this.#bytes(address, length));
    /** @type {<T>(use: (storage: Storage) => T) => T | undefined} */
    const withStorage = (use) => {
      try {
        return use(localStorage);
      } catch {
        // A sandboxed frame has no storage, and any other can be full. The game plays on.
        return undefined;
      }
    };
    return {
      seconds: () => performance.now() / 1000,
      fail: (address, length) => {
        throw new Error(text(address, length));
      },
      seed: () => crypto.getRandomValues(new Uint32Array(1))[0],
      name: (address, length) => (this.name = text(address, length)),
      controls: (address, length, ...flags) => {
        this.controls = text(address, length);
        [this.takesAllKeys, this.isForPlayers] = flags.map(Boolean);
      },
      store: (key, keyLength, address, length) =>
        withStorage((storage) => storage.setItem(text(key, keyLength), text(address, length))),
      stored: (key, keyLength, address, room) => {
        const saved = withStorage((storage) => storage.getItem(text(key, keyLength)));
        const bytes = new TextEncoder().encode(saved ?? "");
        if (bytes.length <= room) this.#bytes(address, bytes.length).set(bytes);
        return bytes.length;
      },
      picture: (address, width, height) => {
        if (canvas.width !== width || canvas.height !== height) {
          Object.assign(canvas, { width, height });
        }
        const pixels = this.#bytes(address, width * height * 4);
        context?.putImageData(new ImageData(pixels, width, height), 0, 0);
      },
      state: (tick, first, last, ...flags) => {
        const [paused, overlay, demo, reading] = flags.map(Boolean);
        this.#state = { tick, first, last, paused, overlay, demo, reading, values: [], buttons: [] };
      },
      value: (address, length, number) => {
        this.#state?.values.push({ name: text(address, length), number });
      },
      button: (address, length, x, y) => this.#state?.buttons.push({ label: text(address, length), x, y }),
      answer: (address, length) => (this.#answer = text(address, length)),
      setting: (min, max, whole) => {
        const value = this.#state?.values.at(-1);
        if (value) value.setting = { min, max, whole: Boolean(whole) };
      },
    };
  }
}
