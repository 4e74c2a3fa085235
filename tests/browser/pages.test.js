// Every page of the built book loads cleanly from its folder alone, fits the screen, and can be read.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { LAPTOP, PHONE, brokenPictures, pages, sidewaysScroll, unfold, visit } from "./harness.js";
import { barriers, crampedText } from "./reading.js";

for (const [viewport, colorScheme, rules] of [
  [LAPTOP, "light", undefined],
  // Only these rules depend on the width or the theme.
  [PHONE, "dark", ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]],
]) {
  describe(`${viewport.width} pixels wide and ${colorScheme}`, { concurrency: 2 }, () => {
    for (const name of pages()) {
      // This one is shown in a frame, so it needs no heading or landmarks of its own.
      const runOnly = name === "toc.html" ? ["wcag2a", "wcag2aa"] : rules;
      test(name, () => visit(name, (page) => isWhole(page, runOnly), { viewport, colorScheme }));
    }
  });
}

async function isWhole(page, rules) {
  await unfold(page);
  assert.deepEqual(await brokenPictures(page), []);
  assert.equal(await sidewaysScroll(page), 0, "the page scrolls sideways");
  assert.deepEqual(await crampedText(page), []);
  assert.deepEqual(await barriers(page, rules), []);
}

for (const name of ["lessons/03-gravity.html", "stages/04-mouse.html"]) {
  test(`${name} has enough contrast in the other themes`, () =>
    visit(name, async (page) => {
      await unfold(page);
      for (const theme of ["Rust", "Coal", "Ayu"]) {
        await page.getByRole("button", { name: "Change theme" }).click();
        await page.getByRole("menuitem", { name: theme }).click();
        assert.deepEqual(await barriers(page, ["color-contrast"]), [], theme);
      }
    }));
}

test("the keyboard skips to the chapter, and closes the table of contents", () =>
  visit("start/own-copy.html", async (page) => {
    for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
    assert.equal(await page.locator("main :focus").count(), 1);
    await page.getByRole("button", { name: /table of contents/i }).press("Enter");
    await page.locator(".sidebar").waitFor({ state: "hidden" });
  }));

for (const [name, selector] of [
  ["reference/cargo-course.html", "pre > code[tabindex]"],
  ["inside/loop.html", ".diagram > div"],
]) {
  test(`on a phone, → scrolls ${selector} and turns no page`, () =>
    visit(name, scrollsByKey, { viewport: PHONE }));

  async function scrollsByKey(page) {
    const box = page.locator(selector).first();
    await box.click();
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction((box) => box.scrollLeft > 0, await box.elementHandle());
    assert.ok(page.url().endsWith(name));
  }
}

test("search works with no server", () =>
  visit("index.html", async (page) => {
    await page.getByRole("button", { name: /search/i }).click();
    await page.getByRole("searchbox").pressSequentially("bounciness");
    await page.locator('a[href*="03-gravity.html?highlight"]').first().click();
    await page.waitForURL(/03-gravity/);
    assert.match(await page.title(), /Gravity/);
  }));
