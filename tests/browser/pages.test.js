// Every page of the built book loads cleanly from its folder alone, fits the screen, and can be read.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { PHONE, brokenPictures, pages, sidewaysScroll, unfold, visit } from "./harness.js";
import { barriers, crampedText } from "./reading.js";

describe("on a laptop and a phone, light and dark", { concurrency: 2 }, () => {
  for (const name of pages()) {
    // Loading costs as much as checking, so one visit serves for all.
    test(name, () => visit(name, name === "toc.html" ? isWholeFrame : isWhole));
  }
});

async function isWhole(page) {
  await unfold(page);
  assert.deepEqual(await brokenPictures(page), []);
  await fits(page);

  await page.addStyleTag({ content: ".sidebar, .page-wrapper { transition-duration: 1ms !important }" });
  await page.locator('button[title="Table of contents"]').dispatchEvent("click");
  await page.waitForFunction(() => !document.querySelector(".sidebar").checkVisibility());
  await page.setViewportSize(PHONE);
  await fits(page);
  assert.deepEqual(await barriers(page), []);

  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForFunction(() => document.documentElement.classList.contains("navy"));
  assert.deepEqual(await barriers(page, ["color-contrast", "link-in-text-block"]), []);
}

async function fits(page) {
  const { width } = page.viewportSize();
  assert.equal(await sidewaysScroll(page), 0, `the page scrolls sideways at ${width} pixels`);
  assert.deepEqual(await crampedText(page), []);
}

/** A page that is shown in a frame needs no heading or landmarks of its own. */
async function isWholeFrame(page) {
  assert.deepEqual(await barriers(page, ["wcag2a", "wcag2aa"]), []);
}

for (const name of ["lessons/03-gravity.html", "stages/04-mouse.html"]) {
  test(`${name} and the table of contents pass axe in every theme`, () =>
    visit(name, async (page) => {
      await unfold(page);
      await page.getByRole("button", { name: "Change theme" }).click();
      for (const theme of ["Light", "Rust", "Coal", "Navy", "Ayu"]) {
        await page.getByRole("menuitem", { name: theme }).click();
        await page.mouse.move(0, 0);
        assert.deepEqual(await barriers(page), [], theme);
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
  ["reference/replays.html", "pre > code[tabindex]"],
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
    await page.locator("#mdbook-searchresults a").first().waitFor();
    assert.deepEqual(await barriers(page, ["label-title-only", "region"]), []);
    await page.locator('a[href*="03-gravity.html?highlight"]').first().click();
    await page.waitForURL(/03-gravity/);
    assert.match(await page.title(), /Gravity/);
  }));
