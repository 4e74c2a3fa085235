// When the game in a page runs, how fast, and what shows when it doesn't.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STILL, play } from "./game.js";
import { PHONE, sidewaysScroll, visit } from "./harness.js";

const LESSON = "04-mouse";
const CHAPTER = `lessons/${LESSON}.html`;

/** Replaces the page's clock and its screen with ones that move only when told. */
function fakeScreen() {
  const waiting = new Map();
  let [now, requests] = [0, 0];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.showFrames = async (count, milliseconds) => {
    while (waiting.size === 0) await new Promise((resolve) => setTimeout(resolve, 10));
    while (count-- > 0) {
      now += milliseconds;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
    }
    return Number(document.querySelector(".player [type=range]").value);
  };
}

test("60 ticks a second at 144 Hz, no leap after a stall, and the demo loops", () =>
  play(
    LESSON,
    async (game, page) => {
      const show = (...frames) => page.evaluate((frames) => window.showFrames(...frames), frames);
      const start = await show(1, 3000);
      assert.equal((await show(2 * 144 + 1, 1000 / 144)) - start, 120);
      assert.equal((await show(1, 3000)) - start, 121);

      const length = Number(await game.slider("tick").getAttribute("max"));
      assert.ok((await show(length / 2, 1000 / 30)) <= start + 121);
      await game.says("The demo is playing");
    },
    { before: fakeScreen },
  ));

test("it stops out of view, and goes on when it is back", () =>
  play(LESSON, async (game, page) => {
    await game.reaches(5);
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await game.frames(4);
    const tick = await game.tick();
    await game.frames(20);
    assert.equal(await game.tick(), tick);
    await game.canvas.scrollIntoViewIfNeeded();
    await game.reaches(tick + 5);
  }));

test("under reduced motion it waits to be played", () =>
  play(
    LESSON,
    async (game) => {
      await game.frames(20);
      assert.equal(await game.tick(), 0);
      await game.button("Play").click();
      await game.reaches(5);
      await game.says("The demo is playing");
    },
    STILL,
  ));

test("it fits a phone", () =>
  play(LESSON, async (_, page) => assert.equal(await sidewaysScroll(page), 0), { viewport: PHONE }));

test("print shows the still in place of the game", () =>
  play(LESSON, async (game, page) => {
    const still = game.figure.locator(".still");
    assert.deepEqual([await game.canvas.isVisible(), await still.isVisible()], [true, false]);
    await page.emulateMedia({ media: "print" });
    assert.deepEqual([await game.canvas.isVisible(), await still.isVisible()], [false, true]);
    assert.ok(await still.evaluate((image) => image.naturalWidth > 0));
  }));

test("without JavaScript the still shows", () =>
  visit(CHAPTER, (page) => page.locator(".player .still").waitFor(), { javaScriptEnabled: false }));

/** Makes the game's tenth frame panic, by asking for more memory than there can be. */
function breakGame() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const { exports } = (await instantiate(...parts)).instance;
    let frames = 0;
    const page_frame = () => (++frames < 10 ? exports.page_frame() : exports.page_inbox(-1));
    return { instance: { exports: { ...exports, page_frame } } };
  };
}

test("a panic brings back the still, with its message", () =>
  play(
    LESSON,
    async (game) => {
      assert.match(await game.figure.getByRole("alert").textContent(), /panicked.*capacity overflow/s);
      assert.ok(await game.figure.locator(".still").isVisible());
      assert.equal(await game.canvas.count(), 0);
    },
    { before: breakGame },
  ));
