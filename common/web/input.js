// Passes the reader's keys, mouse and fingers on to a lesson's game.

/* exported passKeys, passPointer, pointByKeys, touchPad */

/**
 * The game's name for a key, if it has one.
 *
 * @param {KeyboardEvent} event
 * @param {LessonGame} game
 */
function keyName({ key, code }, game) {
  if (key === " ") return "Space";
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  // A digit goes by its place on the keyboard, and so does a letter of another alphabet.
  const place = /^(?:Key|Digit)(.)$/.exec(code);
  if (place && (code.startsWith("Digit") || /[^ -~]/.test(key))) return place[1];
  if (/^(Shift|Control|Tab)$/.test(key) && game.takesAllKeys) return key.replace("Control", "Ctrl");
  if (/^F[12356]$/.test(key) && !game.isForPlayers) return key;
  return /^(?:Arrow)?(Left|Right|Up|Down|Enter|Backspace)$/.exec(key)?.[1];
}

/**
 * @param {HTMLElement} panel The game together with its buttons and sliders.
 * @param {LessonGame} game
 */
function passKeys(panel, game) {
  /** @type {Map<string, string>} By place on the keyboard: a key may come up as another letter. */
  const held = new Map();
  /** @param {EventTarget | null} target */
  const isGames = (target) => target === game.canvas || (target instanceof Element && target.matches(".typing input"));
  const releaseAll = () => {
    held.clear();
    game.send("release");
  };

  panel.addEventListener("keydown", (event) => {
    // macOS reports no key as coming up while Command is down.
    if (event.key === "Meta") releaseAll();
    const isPages = !game.takesAllKeys && (event.ctrlKey || event.key === "Tab");
    if (isPages || event.altKey || event.metaKey) return;
    // mdBook would turn the page on an arrow, and open its search on S.
    event.stopPropagation();
    if (event.key === "Escape") /** @type {HTMLElement} */ (event.target).blur();
    const name = keyName(event, game);
    // On a slider, Space would scroll the game out of sight.
    if (name === "Space" && event.target instanceof Element && event.target.matches("[type=range]")) event.preventDefault();
    if (!isGames(event.target) || !name) return;
    const types = event.target !== game.canvas && /^(.|Backspace)$/u.test(event.key);
    // A game that doesn't say that it uses Ctrl leaves the browser its shortcuts.
    if (event.ctrlKey ? /ctrl/i.test(game.controls) : !types) event.preventDefault();
    if (event.repeat) return;
    held.set(event.code, name);
    game.send(`press ${name}`);
  });

  panel.addEventListener("keyup", (event) => {
    const name = held.get(event.code);
    held.delete(event.code);
    // The other Shift may still be down.
    if (name && ![...held.values()].includes(name)) game.send(`release ${name}`);
  });

  panel.addEventListener("focusout", (event) => {
    if (isGames(event.target) && !isGames(event.relatedTarget)) releaseAll();
  });
}

/**
 * @param {LessonGame} game
 * @param {() => boolean} isPlaying Whether the reader has the controls, and has not paused.
 */
function passPointer(game, isPlaying) {
  const { canvas } = game;
  /** A finger is down that may be about to scroll the page, and counts only if it lifts first. */
  let undecided = false;
  /** @type {number | undefined} The finger that is the game's pointer. Others may hold its keys. */
  let finger;
  const counts = (/** @type {PointerEvent} */ event) => event.pointerType !== "touch" || event.pointerId === finger;

  /** @param {PointerEvent} event */
  const point = (event) => {
    const box = canvas.getBoundingClientRect();
    if (!counts(event) || box.width === 0) return;
    const x = ((event.clientX - box.left) * canvas.width) / box.width;
    const y = ((event.clientY - box.top) * canvas.height) / box.height;
    game.send(`point ${x} ${y}`);
  };
  /** @param {PointerEvent} event */
  const press = (event) => {
    canvas.focus({ preventScroll: true });
    point(event);
    game.send("press Mouse");
  };

  canvas.addEventListener("pointermove", point);
  canvas.addEventListener("pointerleave", (event) => {
    // A quick hand leaves between two moves, and should still take a paddle to the edge.
    if (event.pointerType === "mouse") point(event);
  });
  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") finger ??= event.pointerId;
    if (!counts(event)) return;
    undecided = event.pointerType !== "mouse" && !isPlaying();
    if (undecided) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.button === 0) press(event);
  });
  // A second button makes no pointer event of its own, so these follow a mouse's buttons.
  for (const [type, action] of /** @type {const} */ ([["mousedown", "press"], ["mouseup", "release"]])) {
    canvas.addEventListener(type, ({ button, buttons }) => {
      if (button === 2 && game.takesAllKeys) game.send(`${action} RightMouse`);
      if (button === 0 && buttons & 2) game.send(`${action} Mouse`);
    });
  }
  canvas.addEventListener("contextmenu", (event) => game.takesAllKeys && event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    const hasKeys = canvas.parentElement?.contains(document.activeElement);
    if (!game.takesAllKeys || event.ctrlKey || !hasKeys) return;
    event.preventDefault();
    // Browsers make a notch about 100 pixels, or 3 lines.
    game.send(`wheel ${-event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? 100 : 3)}`);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (!counts(event)) return;
      if (undecided && type === "pointerup") press(event);
      [undecided, finger] = [false, undefined];
      game.send("release Mouse");
    });
  }
}

/**
 * For a game that is played with the mouse: the arrows move a pointer, and Enter is its button. If
 * the game has its own use for the arrows, they move it only with Shift.
 *
 * @param {LessonGame} game
 * @param {() => boolean} isPaused The arrows step then.
 * @returns {{mark: HTMLElement, move: () => void}} Lay the mark over the canvas, and move it each frame.
 */
function pointByKeys(game, isPaused) {
  const { canvas, controls } = game;
  const mark = Object.assign(document.createElement("span"), { className: "pointer", hidden: true });
  const needsShift = /arrow|WASD|\b(left|right|up|down)\b/i.test(controls);
  /** @type {Set<string>} */
  const held = new Set();
  let [x, y, speed, then] = [0.5, 0.5, 0, 0];
  const point = () => {
    game.send(`point ${x * canvas.width} ${y * canvas.height}`);
    Object.assign(mark.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    mark.hidden = false;
  };
  canvas.addEventListener("keydown", (event) => {
    if (!/click|mouse|drag/i.test(controls) || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.key === "Enter" && !event.repeat) {
      point();
      game.send("press Mouse");
    } else if (event.key.startsWith("Arrow") && !isPaused() && (event.shiftKey || !needsShift)) {
      held.add(event.key);
      if (!needsShift) return;
      event.preventDefault();
      event.stopPropagation();
    }
  });
  canvas.addEventListener("keyup", ({ key }) => (key === "Enter" ? game.send("release Mouse") : held.delete(key)));
  for (const type of ["blur", "pointermove"]) {
    canvas.addEventListener(type, () => {
      held.clear();
      mark.hidden = true;
    });
  }
  const move = () => {
    const seconds = Math.min((performance.now() - then) / 1000, 0.05);
    then = performance.now();
    // In widths a second. A tap is fine, and a held key soon crosses the picture.
    speed = held.size > 0 ? Math.min(Math.max(speed, 0.15) + 2 * seconds, 0.9) : 0;
    /** @type {(place: number, back: string, on: string) => number} */
    const moved = (place, back, on) =>
      Math.min(Math.max(place + (+held.has(on) - +held.has(back)) * speed * seconds, 0), 1);
    [x, y] = [moved(x, "ArrowLeft", "ArrowRight"), moved(y, "ArrowUp", "ArrowDown")];
    if (held.size > 0) point();
  };
  return { mark, move };
}

/**
 * Makes `button` hold `key` down for as long as a finger is on it.
 *
 * @param {HTMLElement} button
 * @param {string} key
 * @param {LessonGame} game
 */
function holdsKey(button, key, game) {
  button.addEventListener("pointerdown", (event) => {
    // Taking the focus from the canvas would release the keys under the other fingers.
    event.preventDefault();
    button.setPointerCapture(event.pointerId);
    game.canvas.focus({ preventScroll: true });
    game.send("play");
    game.send(`press ${key}`);
  });
  button.addEventListener("lostpointercapture", () => game.send(`release ${key}`));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("click", (event) => {
    // A keyboard or a screen reader clicks with no pointer.
    if (event.detail === 0) game.tap(key);
  });
}

/**
 * The keys that a game's `CONTROLS` names before each colon, as in `W/S or arrows: move   Z: fire`.
 * Of keys that do the same, a touch screen needs only one set. Each comes with what its button says.
 *
 * @param {string} controls
 */
function keysIn(controls) {
  const arrows = ["Left", "Up", "Down", "Right"];
  const named = /\b(?:Left|Up|Down|Right|Space|Enter|Shift|Ctrl|Tab|Backspace|[A-Z0-9])\b/g;
  /** @param {string} words */
  const keysOf = (words) => {
    if (/click|mouse|button/i.test(words)) return [];
    const keys = [...words.toLowerCase().replace(/\b[a-z]/g, (letter) => letter.toUpperCase()).matchAll(named)];
    if (keys.length > 0) return keys.map(([key]) => key);
    if (/arrow/i.test(words)) return arrows;
    return /WASD/i.test(words) ? [..."AWSD"] : [];
  };
  /** @type {Map<string, string>} */
  const faces = new Map();
  for (const control of controls.split(/ {2,}/)) {
    const [names, meaning] = control.split(": ");
    const sets = names.split(" or ").map(keysOf);
    // Two pairs, as in `W/S or Up/Down`, may be two players'.
    const isPairs = sets.every((set) => set.length === 2);
    const keys = isPairs ? sets.flat() : (sets.filter((set) => set.length > 0).at(-1) ?? []);
    for (const key of keys) {
      faces.set(key, "←↑↓→"[arrows.indexOf(key)] ?? ((keys.length === 1 && meaning) || key));
    }
  }
  return faces;
}

/**
 * A button for each of the game's keys, for a touch screen.
 *
 * @param {LessonGame} game
 */
function touchPad(game) {
  const pad = Object.assign(document.createElement("div"), { className: "pad" });
  for (const [key, textContent] of keysIn(game.controls)) {
    const face = { textContent, ariaLabel: `${key} key` };
    holdsKey(pad.appendChild(Object.assign(document.createElement("button"), face)), key, game);
  }
  return pad;
}
