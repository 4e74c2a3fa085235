// The games run in Firefox too. Playwright drives only its own build, so this uses WebDriver BiDi.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { BOOK, LAPTOP, lessons } from "./harness.js";

const CANVAS = "figure.player canvas";

test("in Firefox every demo plays, and a game takes input", async (t) => {
  const executablePath = execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport(LAPTOP);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));

  const open = async (lesson) => {
    await page.goto(pathToFileURL(path.join(BOOK, "lessons", `${lesson}.html`)).href);
    await (await page.waitForSelector(CANVAS)).scrollIntoView();
    const slider = await page.waitForFunction(() =>
      [...document.querySelectorAll("input[type=range]")].find((input) =>
        /^\s*tick(?![a-z_])/.test(input.getAttribute("aria-label") ?? input.labels[0]?.textContent),
      ),
    );
    await page.waitForFunction((input) => input.valueAsNumber > 5, {}, slider);
  };
  for (const lesson of lessons()) await open(lesson);

  await open("12-sprites");
  await page.click(CANVAS);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("[role=status]")].some((status) =>
      status.textContent.includes("You have the controls"),
    ),
  );
  // Nothing moves at the meadow's left edge, unless the fox walks there.
  const edge = await page.evaluateHandle((selector) => {
    const canvas = document.querySelector(selector);
    const { width, height } = canvas;
    return () => {
      const strip = new OffscreenCanvas(width / 10, height * 0.7).getContext("2d");
      strip.drawImage(canvas, 0, -height * 0.15);
      return strip.getImageData(0, 0, width / 10, height * 0.7).data.join();
    };
  }, CANVAS);
  const empty = await edge.evaluateHandle((look) => ({ pixels: look() }));
  await page.keyboard.down("ArrowLeft");
  await page.waitForFunction((look, { pixels }) => look() !== pixels, { polling: 200 }, edge, empty);
  assert.deepEqual(errors, []);
});
