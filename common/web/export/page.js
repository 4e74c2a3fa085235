// Runs the game of an exported page. `cargo course export` puts this into page.html, after the
// scripts of the folder above.

/* global LessonGame, passKeys, passPointer, touchPad */

/** @param {string} selector */
function pagePart(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {unknown} error */
function showFailure(error) {
  const textContent = `The game has stopped.\n\n${error instanceof Error ? error.message : error}`;
  const message = Object.assign(document.createElement("pre"), { textContent, role: "alert" });
  pagePart("main").replaceChildren(message);
}

/**
 * Makes the canvas as large as there is room for, in its own shape.
 *
 * @param {HTMLCanvasElement} canvas
 */
function fillWindow(canvas) {
  canvas.style.setProperty("--shape", `${canvas.width / canvas.height}`);
  new ResizeObserver(() => {
    // Below twice the size, hard edges would make some pixels plainly wider than others.
    canvas.style.imageRendering = canvas.clientWidth >= 2 * canvas.width ? "pixelated" : "auto";
  }).observe(canvas);
}

/** @param {LessonGame} game */
function takeInput(game) {
  const { canvas } = game;
  Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: document.title });
  passKeys(pagePart("main"), game);
  passPointer(game, () => true);
  document.body.append(touchPad(game));
  pagePart("main").addEventListener("keydown", (event) => {
    // The game has no use for these. They would scroll a page that has ours in a frame, or move where a name is typed.
    if (/^(PageUp|PageDown|Home|End)$/.test(event.key)) event.preventDefault();
  });
  // After a click on one of our buttons, Space must not press it again.
  pagePart("nav").addEventListener("click", (event) => {
    if (event.detail > 0) canvas.focus({ preventScroll: true });
  });
}

/**
 * Text comes through a real field, which brings accents, other scripts and a phone's keyboard.
 *
 * @param {HTMLInputElement} field
 * @param {LessonGame} game
 */
function passText(field, game) {
  // Spaces, for Backspace to take from when the game has letters that the field never had.
  let before = [...(field.value = " ".repeat(100))];
  field.addEventListener("input", () => {
    const now = [...field.value];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    game.send(`type ${"\b".repeat(before.length - same)}${now.slice(same).join("")}`);
    before = now;
  });
  field.addEventListener("click", () => field.setSelectionRange(field.value.length, field.value.length));
}

async function playExport() {
  const game = new LessonGame(showFailure);
  pagePart("main").append(game.canvas);
  await game.start(pagePart("#wasm").textContent ?? "");
  // The first frame gives the canvas its size.
  game.frame();
  fillWindow(game.canvas);
  document.title = pagePart("h1").textContent = game.name;
  takeInput(game);
  const [typing, field] = [pagePart(".typing"), pagePart(".typing input")];
  passText(/** @type {HTMLInputElement} */ (field), game);
  pagePart("#controls").textContent = game.controls;
  const mute = pagePart("#mute");
  mute.addEventListener("click", () => {
    game.sound.muted = !game.sound.muted;
    mute.ariaPressed = `${game.sound.muted}`;
  });

  const frame = () => {
    const state = game.frame();
    if (state) typing.hidden = !state.reading;
    // The keys are the game's whenever they are this page's, as after a click beside the canvas.
    const idle = [document.body, typing.hidden ? field : game.canvas];
    if (document.hasFocus() && idle.some((part) => part === document.activeElement)) {
      (typing.hidden ? game.canvas : field).focus({ preventScroll: true });
    }
    mute.hidden = !game.sound.isUsed;
    requestAnimationFrame(frame);
  };
  frame();
}

playExport().catch(showFailure);
