// What a reader does round a game: taking over, looking away, and keeping a run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { STILL, play } from "./game.js";
import { PHONE, ROOT, visit } from "./harness.js";

const TOUCH = { ...STILL, viewport: PHONE, hasTouch: true, isMobile: true };

/** The values once a few more ticks have run. It leaves the game paused. */
async function valuesSoon(game) {
  const tick = (await game.tick()) + 8;
  await game.reaches(tick);
  return game.valuesAt(tick);
}

test("the status is on the game, and follows the focus", () =>
  play("04-mouse", async (game, page) => {
    for (const leave of [() => page.keyboard.press("Escape"), () => page.locator("main h1").click()]) {
      await game.canvas.click();
      await game.says("You have the controls. Esc");
      await leave();
      await game.says("Paused");
    }
    const [status, canvas] = [await game.figure.getByRole("status").boundingBox(), await game.canvas.boundingBox()];
    assert.ok(Math.abs(status.y + status.height - canvas.y) < 1);
  }));

test("a lesson with no input offers none", () =>
  play("02-ball", async (game) => {
    await game.canvas.click();
    await game.frames();
    assert.equal(await game.figure.getByRole("status").textContent(), "");
    assert.equal(await game.figure.getByRole("application").count(), 0);
  }));

test("after a slider, the keys are the game's", () =>
  play("09-versus", async (game, page) => {
    const { width, height } = await game.slider("players").boundingBox();
    await game.slider("players").click({ position: { x: width - 3, y: height / 2 } });
    const top = await page.evaluate(() => scrollY);
    await page.keyboard.down("ArrowDown");
    await page.keyboard.press("Space");
    const now = await valuesSoon(game);
    assert.equal(now.players, 2);
    assert.ok(now["right.y"] > (await game.valuesAt(0))["right.y"]);
    assert.equal(await page.evaluate(() => scrollY), top);
  }));

test("taking over starts the reader's own game", () =>
  play(
    "13-puzzle",
    async (game) => {
      assert.ok((await game.valuesAt((await game.slider("tick").getAttribute("max")) - 1)).level > 1);
      await game.canvas.click();
      assert.equal((await valuesSoon(game)).level, 1);
    },
    STILL,
  ));

test("a slider that ends the demo starts the reader's own game too", () =>
  play(
    "13-puzzle",
    async (game) => {
      await game.valuesAt((await game.slider("tick").getAttribute("max")) - 100);
      await game.button("Play").click();
      await game.slider("speed").click();
      assert.equal((await valuesSoon(game)).level, 1);
    },
    STILL,
  ));

test("a paused game says whether the arrows are its own", () =>
  play("04-mouse", async (game, page) => {
    await game.canvas.press("p");
    await game.figure.getByRole("status").click();
    await game.says("← and → step");
    await page.locator("main h1").click();
    await game.says(/to play\.$/);
  }));

test("half out of sight, the reader's game waits, and the keys are the page's", () =>
  play("11-breakout", async (game, page) => {
    await game.canvas.press("Space");
    await game.says("You have the controls");
    await game.canvas.evaluate((canvas) => scrollBy(0, canvas.getBoundingClientRect().bottom - 100));
    await game.says("Paused");
    const top = await page.evaluate(() => scrollY);
    await page.keyboard.press("Space");
    await page.waitForFunction((top) => scrollY > top, top);

    // Played on from there, it waits again when the rest goes. First, Space's scrolling must end.
    await page.waitForTimeout(500);
    await game.canvas.evaluate((canvas) => scrollTo(0, scrollY + canvas.getBoundingClientRect().bottom - 100));
    await game.frames(4);
    await game.canvas.evaluate((canvas) => canvas.focus({ preventScroll: true }));
    await page.keyboard.press("Space");
    await game.says("You have the controls");
    await page.evaluate(() => scrollBy(0, 150));
    await game.says("Paused");
  }));

test("by touch, both players have keys, the buttons are large, and Restart asks and keeps two players", () =>
  play(
    "10-spin",
    async (game, page) => {
      for (const name of ["W key", "S key", "Up key", "Down key", "Start", "2 players"]) {
        assert.ok((await game.button(name).boundingBox()).height >= 44, name);
      }
      await game.button("2 players").tap();
      await game.reaches(30);
      assert.equal(await game.figure.getByRole("status").textContent(), "You have the controls.");
      await game.button("Pause").tap();
      page.once("dialog", (dialog) => dialog.dismiss());
      await game.button("Restart").tap();
      assert.ok((await game.tick()) >= 30);
      page.once("dialog", (dialog) => dialog.accept());
      await game.button("Restart").tap();
      assert.equal(await game.tick(), 0);
      assert.equal((await game.valuesAt(0)).players, 2);
    },
    TOUCH,
  ));

test("a keyboard alone reaches a game at once, and plays one that is for the mouse", () =>
  visit("lessons/04-mouse.html", async (page) => {
    for (let tabs = 0; !(await page.locator("button.skip:focus").count()); tabs++) {
      assert.ok(tabs < 2);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await page.waitForSelector("canvas:focus");
    await page.keyboard.down("ArrowLeft");
    await page.waitForSelector('.pointer[style*="left: 0%"]');
    await page.keyboard.up("ArrowLeft");
    await page.keyboard.press("Enter");
    await page.waitForTimeout(100);
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save as a replay" }).press("Enter");
    assert.match(fs.readFileSync(await (await download).path(), "utf8"), /(move|click) 0 300\n/);
  }));

test("a saved run plays the same natively and when it is opened, and a bad file changes nothing", () =>
  play("06-pong", async (game, page) => {
    await game.canvas.press("Space");
    await page.mouse.move(...(await game.place(150, 200)));
    await game.reaches(90);
    const values = await game.valuesAt(90);
    const download = page.waitForEvent("download");
    await game.button("Save as a replay").click();
    const file = await (await download).path();
    const command = (await game.figure.locator(".note code").textContent()).split(" ");
    assert.equal(command.pop(), (await download).suggestedFilename());
    const options = [file, "--ticks", "90", "--trace", "-"];
    const trace = execFileSync(command[0], [...command.slice(1), ...options], { cwd: ROOT, stdio: "pipe" });
    assert.deepEqual(`${trace}`.trim().split("\n").at(-1).split(",").slice(1).map(Number), Object.values(values));

    const picker = game.figure.locator("[type=file]");
    await picker.setInputFiles({ name: "<b>.replay", mimeType: "text/plain", buffer: Buffer.from("\n3 jump") });
    await game.figure.getByText("<b>.replay cannot be played: line 2").waitFor();
    assert.equal(await game.tick(), 90);
    await game.button("Demo").click();
    await picker.setInputFiles(file);
    await game.says("The replay is playing");
    assert.deepEqual(await game.valuesAt(90), values);
  }));

for (const [lesson, key, name] of [
  ["14-sound", null, "ball.x"],
  ["15-ship", "Left", "ship.angle"],
  ["16-asteroids", "Space", "playing"],
  ["17-platformer", "Right", "hero.x"],
  ["18-chase", "Left", "hero.x"],
]) {
  test(`${lesson} plays by touch`, () =>
    play(
      lesson,
      async (game, page) => {
        if (key) await game.button(`${key} key`).tap();
        else await page.touchscreen.tap(...(await game.place(50, 100)));
        await game.says("You have the controls");
        await game.reaches(12);
        // A fixed tick, since a little later the thrown ball has bounced back.
        const [after, before] = [key ? await valuesSoon(game) : await game.valuesAt(12), await game.valuesAt(0)];
        assert.ok(key ? after[name] !== before[name] : after[name] < before[name], `${name} is ${after[name]}`);
      },
      TOUCH,
    ));
}

test("the reader can hear a wave of the chapter on sound", () =>
  visit("lessons/14-sound.html", async (page) => {
    const lengthOf = async (audio) => {
      audio.preload = "auto";
      audio.load();
      await new Promise((resolve, reject) => Object.assign(audio, { oncanplaythrough: resolve, onerror: reject }));
      return audio.duration;
    };
    assert.ok((await page.locator("audio").first().evaluate(lengthOf)) > 0.1);
    await page.evaluate(() => document.addEventListener("keydown", () => (document.title = "mdBook heard it")));
    await page.locator("audio").first().press("ArrowRight");
    assert.match(await page.title(), /14 Sound/);
  }));
