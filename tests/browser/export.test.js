// A lesson that `cargo course export` has made into a page plays from a folder, in a frame, and by touch.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { LAPTOP, PHONE, ROOT, visit } from "./harness.js";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "export-"));
after(() => fs.rmSync(folder, { recursive: true }));
for (const [game, output] of [["lessons/12-sprites", folder], ["tests/own-game", path.join(folder, "own")]]) {
  execFileSync("cargo", ["course", "export", game, "--output", output], { cwd: ROOT });
}

/** Notes the game's values in `window.values` from now on. */
async function watchValues(frame) {
  await frame.waitForSelector(".pad", { state: "attached" });
  await frame.evaluate(() => {
    /* global LessonGame */
    const { frame } = LessonGame.prototype;
    LessonGame.prototype.frame = function () {
      const state = frame.call(this);
      if (state) window.values = Object.fromEntries(state.values.map((it) => [it.name, it.number]));
      return state;
    };
  });
  await frame.waitForFunction(() => window.values);
}

/** Waits for the hero to walk to the right, once `act` has asked for it. */
async function walksRight(frame, act) {
  const before = await frame.evaluate(() => window.values["hero.x"]);
  await act();
  await frame.waitForFunction((x) => window.values["hero.x"] > x + 5, before);
}

/** The canvas keeps its shape, and is as large as fits in `room`. */
async function fills(page, room) {
  const canvas = page.locator("canvas");
  const own = await canvas.evaluate(({ width, height }) => ({ width, height }));
  const scale = Math.min(room.width / own.width, room.height / own.height);
  const box = await canvas.boundingBox();
  for (const side of ["width", "height"]) assert.ok(Math.abs(box[side] - own[side] * scale) < 1, side);
}

test("the page is under 1 MB, fills the window, takes keys at once, and has its notices", () =>
  visit(
    "index.html",
    async (page) => {
      assert.ok(fs.statSync(path.join(folder, "index.html")).size < 1e6);
      await watchValues(page);
      await fills(page, LAPTOP);
      await walksRight(page, () => page.keyboard.down("ArrowRight"));
      await page.keyboard.up("ArrowRight");
      await page.getByLabel("Controls and notices").click();
      assert.match(await page.locator("#about").innerText(), /Rust Project[^]*Bitstream/);
      assert.ok(await page.getByLabel("Mute").isHidden());
    },
    { folder },
  ));

test("in a sandboxed frame a click gives it the keys, and they don't scroll the host", () => {
  const frame = `<iframe sandbox="allow-scripts" src="index.html" width="900" height="300"></iframe>`;
  fs.writeFileSync(path.join(folder, "host.html"), `<body style="height: 5000px">${frame}`);
  return visit(
    "host.html",
    async (page) => {
      const game = page.frames()[1];
      await watchValues(game);
      // Beside the canvas.
      await page.mouse.click(20, 150);
      await game.waitForSelector("canvas:focus");
      for (const key of ["ArrowDown", "Space", "PageDown", "End"]) await page.keyboard.press(key);
      await walksRight(game, () => page.keyboard.down("ArrowRight"));
      assert.equal(await page.evaluate(() => scrollY), 0);
    },
    { folder },
  );
});

test("a phone gets buttons under the game", () =>
  visit(
    "index.html",
    async (page) => {
      await watchValues(page);
      const pad = await page.locator(".pad").boundingBox();
      await fills(page, { width: PHONE.width, height: PHONE.height - pad.height });
      const { x, y } = await page.getByLabel("Right key").boundingBox();
      const finger = { type: "touchStart", touchPoints: [{ x: x + 10, y: y + 10, id: 0 }] };
      const browser = await page.context().newCDPSession(page);
      await walksRight(page, () => browser.send("Input.dispatchTouchEvent", finger));

      // A second finger is the mouse, while the first still holds its key.
      await page.evaluate(() => {
        const { send } = LessonGame.prototype;
        LessonGame.prototype.send = function (command) {
          if (command === "press Mouse") document.title = "clicked";
          return send.call(this, command);
        };
      });
      const canvas = await page.locator("canvas").boundingBox();
      finger.touchPoints.push({ x: canvas.x + 50, y: canvas.y + 50, id: 1 });
      await browser.send("Input.dispatchTouchEvent", finger);
      await page.waitForFunction(() => document.title === "clicked");
    },
    { folder, viewport: PHONE, hasTouch: true, isMobile: true },
  ));

const has = (page, wanted) =>
  page.waitForFunction((wanted) => wanted.every(([name, it]) => window.values[name] === it), Object.entries(wanted));

test("every key, text, the wheel and the right button reach the game, and it can be muted", () =>
  visit(
    "own/index.html",
    async (page) => {
      await watchValues(page);
      await page.waitForSelector("input:focus");
      for (const key of ["p", "Backspace", "Tab", "Control", "2", "Shift+KeyA"]) await page.keyboard.press(key);
      // Their places in `Key`, and the codes of the letters.
      const presses = 27 + 5 + 4 + 7 + 40 + 6 + 12;
      await has(page, { presses, name: 50 + 65, volume: 2, shift_releases: 1 });
      // As a dead key or a phone's keyboard types: with no key of its own.
      await page.keyboard.insertText("é");
      await has(page, { name: 50 + 65 + 233 });
      await page.keyboard.press("Home");
      await page.keyboard.insertText("a");
      await has(page, { name: 50 + 65 + 233 + 97 });
      await page.mouse.move(LAPTOP.width / 2, 300);
      await page.mouse.wheel(0, -200);
      await page.mouse.down({ button: "right" });
      await page.mouse.up({ button: "right" });
      await has(page, { wheel: 2, rocks: 1 });
      assert.ok(Math.abs((await page.evaluate(() => window.values.mouse_x)) - 100) < 0.1);
      await page.getByLabel("Mute").click();
      await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
    },
    { folder },
  ));

test("a best comes back and only rises, and damaged storage is kept aside", () =>
  visit(
    "own/index.html",
    async (page) => {
      const playAgain = async (score, best) => {
        await page.reload();
        await watchValues(page);
        await page.waitForSelector("input:focus");
        for (let tap = 0; tap < score / 10; tap++) await page.keyboard.press("Space");
        await has(page, { score, best });
      };
      await playAgain(130, 130);
      await playAgain(30, 130);
      await playAgain(0, 130);
      await page.evaluate(() => localStorage.setItem("saved own game", "best ?"));
      await playAgain(10, 10);
      assert.equal(await page.evaluate(() => localStorage.getItem("damaged saved own game")), "best ?");
    },
    { folder },
  ));
