// Opens pages in Chromium from file://, as a student does with a zipped book, and notes whatever
// goes wrong in them.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BOOK = path.join(ROOT, "book", "book");

export const LAPTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };

const browser = await chromium.launch({ executablePath: onPath("chromium") });
after(() => browser.close());

function onPath(program) {
  const files = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, program));
  const found = files.find((file) => fs.existsSync(file));
  assert.ok(found, `there is no ${program} on the PATH; install it`);
  return found;
}

/** Every page of the built book, such as `lessons/03-gravity.html`. */
export function pages() {
  const built = fs.existsSync(path.join(BOOK, "index.html"));
  assert.ok(built, "the book is not built; run `cargo course book`");
  const files = fs.readdirSync(BOOK, { recursive: true }).filter((file) => file.endsWith(".html"));
  return files.map((file) => file.replaceAll(path.sep, "/")).sort();
}

/** Every lesson's folder, such as `03-gravity`. */
export function lessons() {
  const isLesson = (name) => fs.existsSync(path.join(ROOT, "lessons", name, "Cargo.toml"));
  return fs.readdirSync(path.join(ROOT, "lessons")).filter(isLesson);
}

/**
 * Opens the page `name` in a fresh profile and hands it to `use`. Fails if, by the time that is
 * done, the page has reported an error or asked for anything that is not in `folder`. The function
 * `before` runs in the page, ahead of its own scripts.
 */
export async function visit(name, use, { folder = BOOK, before, ...options } = {}) {
  const context = await browser.newContext({ viewport: LAPTOP, offline: true, ...options });
  try {
    context.setDefaultTimeout(15_000);
    const page = await context.newPage();
    const problems = watch(page, folder);
    if (before) await page.addInitScript(before);
    await page.goto(pathToFileURL(path.join(folder, name)).href);
    await use(page);
    assert.ok(problems.length === 0, `${name}:\n${problems.join("\n")}`);
  } finally {
    await context.close();
  }
}

function watch(page, folder) {
  const problems = [];
  const allowed = [`${pathToFileURL(folder).href}/`, "data:", "blob:"];
  page.on("console", (message) => {
    if (message.type() === "error") problems.push(`console error: ${message.text()}`);
  });
  page.on("pageerror", (error) => problems.push(`page error: ${error.message}`));
  page.on("requestfailed", (request) => problems.push(`failed request: ${request.url()}`));
  page.on("request", (request) => {
    if (!allowed.some((start) => request.url().startsWith(start))) {
      problems.push(`request leaves the folder: ${request.url()}`);
    }
  });
  return problems;
}

/** Opens every folded part, so that what is inside gets checked too. */
export function unfold(page) {
  return page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
}

/** The addresses of the pictures that cannot be shown, including those far down the page. */
export function brokenPictures(page) {
  return page.evaluate(async () => {
    const broken = [];
    for (const image of document.images) {
      image.loading = "eager";
      await image.decode().catch(() => broken.push(image.getAttribute("src")));
    }
    return broken;
  });
}

/** How many pixels the page scrolls sideways. A listing or a table may scroll within itself. */
export function sidewaysScroll(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    // mdBook hides the overflow of the page, and lets its `.content` scroll instead.
    const boxes = [...document.querySelectorAll("html, .content")];
    return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
  });
}
