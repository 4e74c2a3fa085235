// The game in a page answers to the mouse, the keys, fingers and its own controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STILL, play } from "./game.js";
import { PHONE } from "./harness.js";

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };

const still = (name, lesson, use, options) =>
  test(name, () => play(lesson, use, { ...STILL, ...options }));

/** Checks that the first tick threw lesson 04's ball at (100, 100), to within two pixels. */
async function wasThrown(game) {
  await game.says("You have the controls");
  await game.reaches(2);
  const [before, after] = [await game.valuesAt(0), await game.valuesAt(1)];
  const expected = (before["ball.vx"] + (100 - before["ball.x"]) * before.push) * (1 - before.drag);
  assert.ok(Math.abs(after["ball.vx"] - expected) < 2 * before.push, `vx is ${after["ball.vx"]}`);
  assert.ok(after["ball.vy"] < 0);
}

still("a click takes over and throws the ball", "04-mouse", async (game, page) => {
  await page.mouse.click(...(await game.place(100, 100)));
  await wasThrown(game);
});

still(
  "so does a tap",
  "04-mouse",
  async (game, page) => {
    await page.touchscreen.tap(...(await game.place(100, 100)));
    await wasThrown(game);
    assert.equal(await game.button("Space key").count(), 0);
  },
  TOUCH,
);

test("hovering, and scrolling past with a finger, leave the demo playing", () =>
  play(
    "04-mouse",
    async (game, page) => {
      const [x, y] = await game.place(300, 400);
      await page.mouse.move(x, y);
      const top = await page.evaluate(() => scrollY);
      const screen = await page.context().newCDPSession(page);
      const touch = (type, touchPoints) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [{ x, y }]);
      for (const up of [20, 40, 60, 80]) await touch("touchMove", [{ x, y: y - up }]);
      await touch("touchEnd", []);
      await page.waitForFunction((top) => scrollY > top, top);
      await game.frames();
      await game.says("The demo is playing");
    },
    TOUCH,
  ));

still(
  "a touch screen has a Space key where the lesson uses one",
  "06-pong",
  async (game) => {
    await game.slider("paddle.w").fill("100");
    await game.button("Play").tap();
    await game.reaches(2);
    await game.button("Space key").tap();
    // The serve comes a second later.
    const served = (await game.tick()) + 65;
    await game.reaches(served);
    assert.equal((await game.valuesAt(served)).playing, 1);
    assert.equal((await game.valuesAt(2)).playing, 0);
  },
  TOUCH,
);

test("a game key takes over, and the runner's own keys do not", () =>
  play("06-pong", async (game, page) => {
    await game.canvas.press("o");
    await game.figure.getByRole("button", { name: "Overlay", pressed: true }).waitFor();
    await game.says("The demo is playing");
    await game.canvas.press("Control+a");
    await game.frames();
    await game.says("The demo is playing");
    const top = await page.evaluate(() => scrollY);
    await game.canvas.press("Space");
    await game.says("You have the controls");
    assert.equal(await page.evaluate(() => scrollY), top);
  }));

still("a slider changes gravity, until the demo is asked for", "04-mouse", async (game) => {
  const start = await game.valuesAt(0);
  await game.slider("gravity").fill("-2");
  await game.button("Restart").click();
  await game.button("Step forward").click();
  assert.equal(await game.tick(), 1);
  const { gravity, drag, "ball.vy": vy } = await game.valuesAt(1);
  assert.deepEqual([gravity, vy], [-2, -2 * (1 - drag)]);

  await game.button("Demo").click();
  await game.says("The demo is playing");
  assert.deepEqual(await game.valuesAt(0), start);
});

still("Play and Restart use what the sliders show", "03-gravity", async (game) => {
  await game.valuesAt(50);
  await game.slider("gravity").fill("-1");
  assert.equal((await game.valuesAt(20)).gravity, 0.5);
  await game.button("Restart").click();
  assert.equal((await game.valuesAt(0)).gravity, 0.5);

  await game.button("Step forward").click();
  await game.slider("gravity").fill("2");
  await game.button("Restart").click();
  await game.button("Play").click();
  await game.reaches(5);
  assert.equal((await game.valuesAt(0)).gravity, 2);
});

test("letters go by their place on a Russian keyboard, and F6 pauses too", () =>
  play("09-versus", async (game, page) => {
    const tap = async (key, code) => {
      for (const type of ["keydown", "keyup"]) {
        await game.canvas.dispatchEvent(type, { key, code, bubbles: true });
      }
    };
    await game.canvas.focus();
    await tap("ц", "KeyW");
    await game.says("You have the controls");
    await tap("з", "KeyP");
    await game.says("Paused");
    await game.canvas.press("F6");
    await game.says("You have the controls");
    assert.match(page.url(), /09-versus/);
  }));

still("steps back and forward, by button and by key", "04-mouse", async (game) => {
  await game.valuesAt(100);
  await game.button("Step back").click();
  assert.equal(await game.tick(), 99);
  await game.button("Step forward").click();
  assert.equal(await game.tick(), 100);
  await game.canvas.press("ArrowRight");
  await game.reaches(101);
});

for (const leave of ["Escape", "Shift+Tab"]) {
  still(`arrows turn the page only after ${leave}`, "04-mouse", async (game, page) => {
    for (const part of [game.slider("gravity"), game.button("Restart"), game.canvas]) {
      for (const key of ["ArrowLeft", "ArrowRight", "s"]) await part.press(key);
      await game.frames(10);
      assert.match(page.url(), /04-mouse/);
      assert.ok(await part.evaluate((part) => part === document.activeElement));
    }
    await page.keyboard.press(leave);
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/05-goal/);
  });
}

still("losing the focus lets go of a held key", "04-mouse", async (game, page) => {
  await game.canvas.focus();
  // Held, it would go on stepping.
  await page.keyboard.down("ArrowRight");
  await game.reaches(3);
  await page.keyboard.press("Tab");
  await game.frames(4);
  const tick = await game.tick();
  await game.frames(20);
  assert.equal(await game.tick(), tick);
});
