// The buttons, scrubber and sliders around a lesson's game. They show its state.

/* global addElement, addReplayFiles, passKeys, passPointer, pointByKeys, touchPad */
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
  /** The canvas, and what lies over it. */
  #screen = addElement(this.element, "div", { className: "screen" });
  #game;
  /** What a replay that is playing is called. */
  #replay = "demo";
  #movePointer = () => {};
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
    this.#addGamesButtons();
    this.#addButtons();
    this.#addScrubber();
    this.#addStatus();
    this.#addSettings();
    addReplayFiles(this.element, game, name, () => (this.#replay = "replay"));
    this.#addValues();
    passKeys(this.element, game);
    this.#waitForReader();
    this.show(state);
  }

  /** Call this for each frame of the screen. */
  frame() {
    this.#movePointer();
    const state = this.#game.frame();
    if (state) this.show(state);
  }

  /** @param {GameState} state */
  show(state) {
    this.#state = state;
    for (const update of this.#parts) update(state);
  }

  /** @param {string} name */
  #addCanvas(name) {
    const { canvas, controls } = this.#game;
    this.element.style.setProperty("--width", `${canvas.width}px`);
    this.element.style.setProperty("--shape", `${canvas.width / canvas.height}`);
    this.#screen.append(canvas);
    Object.assign(canvas, { role: "img", ariaLabel: `Lesson ${name}` });
    if (!controls) return;
    const ariaLabel = `Lesson ${name}. ${controls}. P pauses. Escape or Tab leaves the game.`;
    Object.assign(canvas, { role: "application", ariaLabel, tabIndex: 0 });
    const isPlaying = () => !this.#state.demo && !this.#state.paused;
    passPointer(this.#game, isPlaying);
    const { mark, move } = pointByKeys(this.#game, () => this.#state.paused);
    this.#screen.append(mark);
    this.#movePointer = move;
    this.#parts.push(() => canvas.classList.toggle("playing", isPlaying()));
  }

  #focus() {
    this.#game.canvas.focus({ preventScroll: true });
  }

  /** A reader who looks away loses no lives, and gets the keys back. */
  #waitForReader() {
    const pause = () => {
      if (this.#game.controls && !this.#state.demo) this.#game.send("pause");
    };
    this.element.addEventListener("focusout", ({ relatedTarget }) => {
      const stays = relatedTarget instanceof Node && this.element.contains(relatedTarget);
      if (!stays) pause();
    });
    new IntersectionObserver(
      (entries) => {
        if ((entries.at(-1)?.intersectionRatio ?? 1) >= 0.5) return;
        pause();
        this.#game.canvas.blur();
      },
      { threshold: [0, 0.5] },
    ).observe(this.#game.canvas);
    // Once it is out of sight the arrows are the page's, even if a slider had them.
    new IntersectionObserver((entries) => {
      const part = this.element.querySelector(":focus");
      if (!entries.at(-1)?.isIntersecting && part instanceof HTMLElement) part.blur();
    }).observe(this.element);
  }

  /**
   * A thumb that slips off the keys must not end the reader's game.
   *
   * @param {MouseEvent} event
   */
  #isMeant(event) {
    const isThumb = /** @type {PointerEvent} */ (event).pointerType === "touch";
    const isAtStake = this.#game.controls && !this.#state.demo && this.#state.last > 0;
    return !isThumb || !isAtStake || confirm("End this game, and start again?");
  }

  /** The game's own buttons are only pixels, and on a phone very few. */
  #addGamesButtons() {
    const row = addElement(this.element, "div", { className: "pad" });
    this.#parts.push(({ buttons }) => {
      const all = JSON.stringify(buttons);
      if (row.dataset.buttons === all) return;
      row.dataset.buttons = all;
      row.replaceChildren();
      for (const { label, x, y } of buttons) {
        const onclick = () => {
          this.#focus();
          this.#game.send(`point ${x} ${y}`);
          this.#game.tap("Mouse");
        };
        addElement(row, "button", { textContent: label, className: "word", onclick });
      }
    });
  }

  #addButtons() {
    const game = this.#game;
    const row = addElement(this.element, "div", { className: "buttons" });
    /** @type {(textContent: string, act: (event: MouseEvent) => void) => HTMLButtonElement} */
    const button = (textContent, act) =>
      addElement(row, "button", {
        textContent,
        onclick: (event) => {
          act(event);
          // After a click, Space should reach the game, and not press this button again.
          if (event.detail > 0) this.#focus();
        },
      });
    const pause = button("", () => game.tap("F6"));
    this.#setIcon(button("", () => game.send("back")), "Step back");
    this.#setIcon(button("", () => game.send("forward")), "Step forward");
    button("Restart", (event) => this.#isMeant(event) && game.tap("F5"));
    const overlay = button("Overlay", () => game.tap("F2"));
    const demo = button("Demo", (event) => {
      if (!this.#isMeant(event)) return;
      this.#replay = "demo";
      game.playDemo();
    });
    demo.title = "Watch the demo from its start, with the lesson's own settings";
    const mute = button("Mute", () => (mute.ariaPressed = `${mute.ariaPressed === "false"}`));
    mute.ariaPressed = "false";
    this.#parts.push((state) => {
      // Nobody wants to hear a demo over and over while they read.
      game.sound.muted = mute.ariaPressed === "true" || !this.element.matches(":focus-within");
      this.#change(mute, "hidden", !game.sound.isUsed);
      this.#setIcon(pause, state.paused ? "Play" : "Pause");
      this.#change(overlay, "ariaPressed", `${state.overlay}`);
    });
  }

  #addScrubber() {
    const row = addElement(this.element, "div", { className: "sliders" });
    const { slider, show } = this.#addSlider(row, "tick", (tick) => `go ${tick}`);
    // Otherwise it would run on under the finger that holds it.
    slider.onpointerdown = () => this.#game.send("pause");
    this.#parts.push(({ tick, first, last }) => show(tick, first, last));
  }

  #addStatus() {
    const status = addElement(this.element, "p", { className: "status", role: "status" });
    this.#screen.before(status);
    // It looks like a part of the game, so a click on it must not take the keys away.
    status.onmousedown = (event) => event.preventDefault();
    const { canvas, controls } = this.#game;
    const hasKeys = matchMedia("(any-pointer: fine)").matches;
    const click = hasKeys ? "Click" : "Tap";
    const update = () => {
      const { paused, demo } = this.#state;
      const isYours = document.activeElement === canvas;
      let text = `${click} the game to give it the keys.`;
      if (isYours) text = `You have the controls.${hasKeys ? " Esc gives them back." : ""}`;
      if (demo) text = `The ${this.#replay} is playing. ${click} it to take over.`;
      if (paused) text = `Paused. ${click} the game to play.${isYours && hasKeys ? " ← and → step." : ""}`;
      if (!controls) text = "";
      this.#change(status, "textContent", text);
    };
    this.#parts.push(update);
    for (const type of ["focusin", "focusout"]) this.element.addEventListener(type, update);
  }

  #addSettings() {
    const rows = addElement(this.element, "div", { className: "sliders" });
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
    const list = addElement(this.element, "ul", { className: "values", ariaLabel: "Values" });
    this.#parts.push(({ paused, values }) => {
      list.replaceChildren();
      this.#change(list, "hidden", !paused);
      for (const { name, number } of paused ? values : []) {
        addElement(list, "li", { textContent: `${name} = ${number}` });
      }
    });
  }

  /**
   * @param {HTMLElement} parent
   * @param {string} name
   * @param {(value: string) => string} command What to tell the game when the slider moves.
   */
  #addSlider(parent, name, command) {
    const label = addElement(parent, "label", {});
    addElement(label, "span", { textContent: name });
    const slider = addElement(label, "input", { type: "range" });
    const digits = addElement(label, "span", { className: "number", ariaHidden: "true" });
    slider.oninput = () => this.#game.send(command(slider.value));
    // Or the game's arrows would go on moving the slider.
    slider.onclick = () => this.#focus();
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
   * Writing the same text again would cost a layout, and make a screen reader say it again.
   *
   * @type {<T, Key extends keyof T>(element: T, key: Key, value: T[Key]) => void}
   */
  #change(element, key, value) {
    if (element[key] !== value) element[key] = value;
  }
}
