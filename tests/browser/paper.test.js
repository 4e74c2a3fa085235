// Chapters printed to PDF as a browser prints by default, with backgrounds off, and read back
// with Poppler's programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { pages, visit } from "./harness.js";

const WARNING = "A wrong version of the finished lesson";

function poppler(program, options, pdf) {
  return execFileSync(program, options, { input: pdf, maxBuffer: 1 << 26 });
}

/** The text of each sheet. */
function sheetsOf(pdf) {
  return poppler("pdftotext", ["-raw", "-", "-"], pdf).toString().split("\f");
}

/** The grey of each pixel of the first sheet, from 0 to 255. */
function greysOf(pdf) {
  const picture = poppler("pdftoppm", ["-gray", "-r", "72", "-l", "1", "-"], pdf);
  return picture.subarray(picture.indexOf("\n255\n") + 5);
}

/** Without what wrapping changes, and without the signs that come from other fonts. */
function squashed(text) {
  return text.normalize("NFKC").replace(/[^!-~−]/g, "");
}

for (const [name, format] of [
  ["lessons/06-pong.html", "A4"],
  ["lessons/02-ball.html", "Letter"],
  ["lessons/17-platformer.html", "Letter"],
  ["stages/03-gravity.html", "Letter"],
  ["reference/cargo-course.html", "A4"],
]) {
  test(`${name} prints whole on ${format}`, () =>
    visit(name, async (page) => {
      const sheets = sheetsOf(await page.pdf({ format }));
      const printed = squashed(sheets.join(""));
      const lines = await page
        .locator(".line, .side-by-side code, pre > code:not(.listing *), details p")
        .evaluateAll((lines) =>
          lines.map((line) => {
            const mark = line.closest(".added") ? "+" : line.closest(".removed") ? "−" : "";
            return mark + line.textContent;
          }),
        );
      assert.ok(lines.length > 0);
      assert.deepEqual(lines.filter((line) => !printed.includes(squashed(line))), []);
      assert.ok(!printed.includes(squashed(await page.locator(".menu-title").textContent())));

      const warned = sheets.flatMap((sheet) => sheet.split(WARNING).slice(1));
      assert.equal(warned.length, await page.locator(".wrong").count());
      for (const below of warned) assert.match(below, /\.rs/, "a warning is left by itself");
      const labels = sheets.join("").match(/wrong version\n/g) ?? [];
      assert.equal(labels.length, await page.locator(".wrong .listing").count());
    }));
}

test("enlarged pixels are printed under their grid", () =>
  visit("lessons/01-window.html", async (page) => {
    await page.evaluate(() => {
      const crop = document.querySelector(".crop.grid");
      crop.style.width = "400px";
      document.querySelector("main").replaceChildren(crop);
    });
    const { width, height } = await page.locator(".crop").boundingBox();
    const inked = greysOf(await page.pdf()).filter((grey) => grey < 250).length;
    // A pixel on the screen is 1/96 of an inch, and one of these is 1/72.
    assert.ok(inked > 0.9 * width * height * (72 / 96) ** 2, `only ${inked} pixels have ink`);
  }));

test("a dark theme prints as the light one does", () =>
  visit("stages/03-gravity.html", async (page) => {
    const light = greysOf(await page.pdf());
    await page.getByRole("button", { name: "Change theme" }).click();
    await page.getByRole("menuitem", { name: "Navy" }).click();
    assert.ok(light.equals(greysOf(await page.pdf())));
  }));

test("the printer button prints the page that it is on", () =>
  visit("start/own-copy.html", async (page) => {
    await page.evaluate(() => addEventListener("beforeprint", () => (document.title = "printed")));
    await page.getByRole("button", { name: "Print this chapter" }).click();
    await page.waitForFunction(() => document.title === "printed");
    assert.ok(!pages().includes("print.html"));
  }));
