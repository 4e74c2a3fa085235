// Every lesson is the same game in its page as on the desktop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { STILL, play } from "./game.js";
import { ROOT, lessons } from "./harness.js";

for (const lesson of lessons()) {
  test(`${lesson} ends its demo with the same frame and values as natively`, () => {
    const { ticks, png, values } = runNatively(lesson);
    const compare = async (game, page) => {
      assert.equal(await game.slider("tick").getAttribute("max"), `${ticks}`);
      assert.deepEqual(await game.valuesAt(ticks), values);
      assert.equal(await game.differenceFrom(png), 0);

      const size = await page.evaluate((name) => atob(window.lessons[name].wasm).length, lesson);
      assert.ok(size < 600_000, `the wasm has ${size} bytes`);
    };
    return play(lesson, compare, STILL);
  });
}

function runNatively(lesson) {
  const demo = path.join(ROOT, "lessons", lesson, "demo.replay");
  const ticks = Math.max(...fs.readFileSync(demo, "utf8").match(/^\s*\d+/gm).map(Number));
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "lesson-"));
  try {
    const frame = path.join(folder, "frame.png");
    const run = ["run", "--quiet", "-p", `lesson-${lesson}`, "--", "--replay", demo];
    const outputs = ["--ticks", `${ticks}`, "--screenshot", frame, "--trace", "-"];
    const trace = execFileSync("cargo", [...run, ...outputs], { cwd: ROOT, encoding: "utf8" });
    const rows = trace.trim().split("\n");
    const [names, last] = [rows[0], rows.at(-1)].map((row) => row.split(",").slice(1));
    // Adding 0 turns -0 into 0, as a page does when it writes a number.
    const values = Object.fromEntries(names.map((name, place) => [name, Number(last[place]) + 0]));
    return { ticks, png: fs.readFileSync(frame), values };
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
