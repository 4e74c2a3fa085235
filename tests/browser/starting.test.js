// A new reader's way in: the gallery, setting up, the first copy, and search.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lessons, visit } from "./harness.js";

test("the gallery has a picture of each lesson, which leads to its chapter", () =>
  visit("index.html", async (page) => {
    const links = await page
      .locator(".gallery a:has(img)")
      .evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    assert.deepEqual(links, lessons().map((name) => `lessons/${name}.html`));
    const picture = page.locator('.gallery a[href*="06-pong"] img');
    const file = (await picture.getAttribute("src")).split("/").at(-1);
    await picture.click();
    await page.waitForURL(/06-pong/);
    assert.ok((await page.content()).includes(file), "the chapter opens with another picture");
  }));

test("setting up has a command for each Linux, and leads by way of a copy to lesson 01", () =>
  visit("start/setup.html", async (page) => {
    const commands = await page.locator("pre code", { hasText: "sudo" }).allTextContents();
    const programs = commands.map((text) => text.trim().match(/^sudo (\w+) [^\n#]*$/)?.[1]);
    assert.deepEqual(programs, ["apt", "dnf", "pacman"]);
    await page.getByText("Ask your teacher").waitFor();

    for (const next of [/own-copy/, /01-window/]) {
      await page.locator('a[rel~="next"]:visible').first().click();
      await page.waitForURL(next);
      assert.match(await page.locator("main").textContent(), /cargo course start 01-window/);
    }
    await page.locator("figcaption", { hasText: "work/01-window/src/main.rs" }).waitFor();
  }));

test("search puts a definition first, and holds no side-by-side page and nothing folded", () =>
  visit("lessons/06-pong.html", async (page) => {
    await page.getByRole("button", { name: /search/i }).click();
    await page.getByRole("searchbox").pressSequentially("normal");
    const first = page.locator('a[href*="highlight=normal#"]').first();
    assert.match(await first.getAttribute("href"), /glossary\.html.*#normal$/);

    const { urls, docs } = await page.evaluate(() => ({
      urls: window.search.doc_urls,
      docs: Object.values(window.search.index.documentStore.docs),
    }));
    assert.deepEqual(urls.filter((url) => url.startsWith("stages/")), []);
    const squeezed = (text) => text.replace(/\s/g, "");
    const indexed = squeezed(docs.map((doc) => doc.body).join(""));
    const isIndexed = (text) => indexed.includes(squeezed(text));
    assert.ok(isIndexed(await page.locator("main > p").first().textContent()));
    const folded = await page.locator("main details > p").allTextContents();
    assert.ok(folded.length > 10);
    assert.deepEqual(folded.filter(isIndexed), []);
  }));
