// The harness notices each kind of fault, so that a book which passes really has none.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { PHONE, brokenPictures, sidewaysScroll, visit } from "./harness.js";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "book-"));
after(() => fs.rmSync(scratch, { recursive: true }));
const folder = path.join(scratch, "book");
fs.mkdirSync(folder);
fs.writeFileSync(path.join(folder, "inside.js"), "");
fs.writeFileSync(path.join(scratch, "book-outside.js"), "");

function show(html, use = () => {}) {
  fs.writeFileSync(path.join(folder, "page.html"), `<!doctype html><body style="margin: 0">${html}`);
  return visit("page.html", use, { folder, viewport: PHONE });
}

test("a sound page passes", () => assert.doesNotReject(show('<script src="inside.js"></script>')));

for (const [problem, html] of [
  ["console error", "<script>console.error('no')</script>"],
  ["page error", "<script>missing()</script>"],
  ["failed request", '<script src="missing.js"></script>'],
  ["request leaves the folder", '<script src="../book-outside.js"></script>'],
]) {
  test(problem, () => assert.rejects(show(html), new RegExp(problem)));
}

test("a file that is no picture, far down the page", () =>
  show('<img src="inside.js" loading="lazy" style="margin-top: 20000px">', async (page) => {
    assert.deepEqual(await brokenPictures(page), ["inside.js"]);
  }));

test("something wider than the screen", () =>
  show('<p style="width: 400px">wide', async (page) => {
    assert.equal(await sidewaysScroll(page), 400 - PHONE.width);
  }));
