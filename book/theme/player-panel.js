// The buttons, scrubber and sliders around a lesson's game. They show its state and keep none.

/* global passKeys, passPointer, touchPad */
/* exported LessonPanel */

class LessonPanel {
  /** Outlines on a grid of 16 by 16. */
  static #ICONS = {
    Play: "M4 2l10 6-10 6z",
    Pause: "M3 2h4v12H3zM9 2h4v12H9z",
    "Step back": "M10 3v10L2 8zM12 3h2v10h-2z",
    "Step forward": "M6 3v10l8-5zM2 3h2v10H2z",
  };

  element = document.createElement("div");
  #game;
  #state;
  /** @type {((state: GameState) => void)[]} Each keeps one part up to date. */
  #parts = [];

  /**
   * @param {LessonGame} game
   * @param {string} name
   * @param {GameState} state
   */
  constructor(game, name, state) {
    this.#game = game;
    this.#state = state;
    this.element.className = "panel";
    this.#addCanvas(name);
    this.element.append(touchPad(game));
    this.#addButtons();
    this.#addScrubber();
    this.#addStatus();
    this.#addSettings();
    this.#addValues();
    passKeys(this.element, game);
    this.show(state);
  }

  /** @param {GameState} state */
  show(state) {
    this.#state = state;
    for (const update of this.#parts) update(state);
  }

  /** @param {string} name */
  #addCanvas(name) {
    const { canvas, controls } = this.#game;
    const keys = "P pauses. Escape or Tab leaves the game.";
    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", [`Lesson ${name}`, controls, keys].filter(Boolean).join(". "));
    this.element.style.setProperty("--width", `${canvas.width}px`);
    this.element.style.setProperty("--shape", `${canvas.width / canvas.height}`);
    this.element.append(canvas);
    const isPlaying = () => !this.#state.demo && !this.#state.paused;
    passPointer(this.#game, isPlaying);
    this.#parts.push(() => canvas.classList.toggle("playing", isPlaying()));
  }

  #addButtons() {
    const game = this.#game;
    const row = this.#add(this.element, "div", { className: "buttons" });
    /** @type {(textContent: string, act: () => void) => HTMLButtonElement} */
    const button = (textContent, act) =>
      this.#add(row, "button", {
        textContent,
        onclick: (event) => {
          act();
          // After a click, Space should reach the game, and not press this button again.
          if (event.detail > 0) game.canvas.focus({ preventScroll: true });
        },
      });
    const pause = button("", () => game.tap("F6"));
    this.#setIcon(button("", () => game.send("back")), "Step back");
    this.#setIcon(button("", () => game.send("forward")), "Step forward");
    button("Restart", () => game.tap("F5"));
    const overlay = button("Overlay", () => game.tap("F2"));
    const demo = button("Demo", () => game.playDemo());
    demo.title = "Watch the demo from its start, with the lesson's own settings";
    const mute = button("Mute", () => {
      game.sound.muted = !game.sound.muted;
      mute.ariaPressed = `${game.sound.muted}`;
    });
    mute.ariaPressed = "false";
    this.#parts.push((state) => {
      this.#change(mute, "hidden", !game.sound.isUsed);
      this.#setIcon(pause, state.paused ? "Play" : "Pause");
      this.#change(overlay, "ariaPressed", `${state.overlay}`);
    });
  }

  #addScrubber() {
    const row = this.#add(this.element, "div", { className: "sliders" });
    const { slider, show } = this.#addSlider(row, "tick", (tick) => `go ${tick}`);
    // Otherwise it would run on under the finger that holds it.
    slider.onpointerdown = () => this.#game.send("pause");
    this.#parts.push(({ tick, first, last }) => show(tick, first, last));
  }

  #addStatus() {
    const status = this.#add(this.element, "p", { className: "status", role: "status" });
    this.#parts.push(({ paused, demo }) => {
      let text = "You have the controls. Esc gives the keys back to the page.";
      if (demo) text = "The demo is playing. Click or tap the game to take over.";
      if (paused) text = "Paused. Step, drag through the ticks, or play on.";
      this.#change(status, "textContent", text);
    });
  }

  #addSettings() {
    const rows = this.#add(this.element, "div", { className: "sliders" });
    this.#state.values.forEach(({ name, setting }, place) => {
      if (!setting) return;
      const { min, max, whole } = setting;
      const { slider, show } = this.#addSlider(rows, name, (number) => `set ${place} ${number}`);
      // A power of ten, so that the slider stops on numbers that a person would type.
      slider.step = whole ? "1" : `1e${Math.floor(Math.log10(max - min)) - 3}`;
      this.#parts.push(({ values }) => show(values[place].number, min, max));
    });
  }

  /** The overlay's numbers are only pixels, so a paused game also lists them for screen readers. */
  #addValues() {
    const list = this.#add(this.element, "ul", { className: "values", ariaLabel: "Values" });
    this.#parts.push(({ paused, values }) => {
      list.replaceChildren();
      this.#change(list, "hidden", !paused);
      for (const { name, number } of paused ? values : []) {
        this.#add(list, "li", { textContent: `${name} = ${number}` });
      }
    });
  }

  /**
   * @param {HTMLElement} parent
   * @param {string} name
   * @param {(value: string) => string} command What to tell the game when the slider moves.
   */
  #addSlider(parent, name, command) {
    const label = this.#add(parent, "label", {});
    this.#add(label, "span", { textContent: name });
    const slider = this.#add(label, "input", { type: "range" });
    const digits = this.#add(label, "span", { className: "number", ariaHidden: "true" });
    slider.oninput = () => this.#game.send(command(slider.value));
    /** @type {(number: number, min: number, max: number) => void} */
    const show = (number, min, max) => {
      this.#change(slider, "min", `${min}`);
      this.#change(slider, "max", `${max}`);
      this.#change(slider, "value", `${number}`);
      this.#change(digits, "textContent", `${Number(number.toFixed(4))}`);
    };
    return { slider, show };
  }

  /** @type {(button: HTMLElement, name: "Play" | "Pause" | "Step back" | "Step forward") => void} */
  #setIcon(button, name) {
    if (button.title === name) return;
    button.title = button.ariaLabel = name;
    const path = `<path d="${LessonPanel.#ICONS[name]}"/>`;
    button.innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true">${path}</svg>`;
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {HTMLElement} parent
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  #add(parent, tag, properties) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  /**
   * Writing the same text again would cost a layout, and make a screen reader say it again.
   *
   * @type {<T, Key extends keyof T>(element: T, key: Key, value: T[Key]) => void}
   */
  #change(element, key, value) {
    if (element[key] !== value) element[key] = value;
  }
}
