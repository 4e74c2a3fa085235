// Every page of the built book loads cleanly from its folder alone, and fits the screen.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { LAPTOP, PHONE, brokenPictures, pages, sidewaysScroll, unfold, visit } from "./harness.js";

for (const viewport of [LAPTOP, PHONE]) {
  describe(`${viewport.width} pixels wide`, { concurrency: 2 }, () => {
    for (const name of pages()) {
      test(name, () => visit(name, isWhole, { viewport }));
    }
  });
}

async function isWhole(page) {
  await unfold(page);
  assert.deepEqual(await brokenPictures(page), []);
  assert.equal(await sidewaysScroll(page), 0, "the page scrolls sideways");
}

test("search works with no server", () =>
  visit("index.html", async (page) => {
    await page.getByRole("button", { name: /search/i }).click();
    await page.getByRole("searchbox").pressSequentially("bounciness");
    await page.locator('a[href*="03-gravity.html?highlight"]').first().click();
    await page.waitForURL(/03-gravity/);
    assert.match(await page.title(), /Gravity/);
  }));
