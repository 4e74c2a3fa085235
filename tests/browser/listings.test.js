// Listings as a reader meets them: highlighted, marked, and copied with the button.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { BOOK, PHONE, ROOT, lessons, visit } from "./harness.js";

const LESSONS = path.join(ROOT, "lessons");

for (const lesson of lessons()) {
  const name = `lessons/${lesson}.html`;
  test(`${name} is highlighted, and keeps its marks`, () =>
    visit(name, async (page) => {
      await isHighlighted(page.locator(".listing code.language-rust"));
      // The highlighter rewrites each listing, and could lose the lines' marks on the way.
      const html = fs.readFileSync(path.join(BOOK, name), "utf8");
      for (const kind of ["added", "removed", "kept"]) {
        const written = html.split(`class="line ${kind}"`).length - 1;
        assert.equal(await page.locator(`.listing .line.${kind}`).count(), written, kind);
      }
      assert.ok((await page.locator(".listing .added").count()) > 0, "no line is added");
    }));
}

test("added lines are green with a plus, removed ones red with a minus, and the rest dim", () =>
  visit("lessons/03-gravity.html", async (page) => {
    const added = await lookOf(page.locator(".line.added"));
    const removed = await lookOf(page.locator(".line.removed"));
    const kept = await lookOf(page.locator(".line.kept"));
    assert.deepEqual([added.mark, removed.mark, kept.mark], ["+", "−", ""]);
    assert.ok(added.green > added.red && removed.red > removed.green);
    assert.ok(kept.opacity < added.opacity);
  }));

test("the copy button gives the whole item as the lesson has it", () =>
  visit("lessons/04-mouse.html", async (page) => {
    const source = fs.readFileSync(path.join(LESSONS, "04-mouse/src/main.rs"), "utf8");
    const [update] = source.replaceAll("\r\n", "\n").match(/^ {4}fn update\(.*?^ {4}\}/ms);
    const listing = steps(page).filter({ has: page.locator(".added", { hasText: "clicks()" }) });
    assert.equal((await copy(listing.last())).trimEnd(), update);
  }));

test("the copy button leaves out removed lines and marks", () =>
  visit("lessons/03-gravity.html", async (page) => {
    const listings = await steps(page)
      .filter({ has: page.locator(".removed") })
      .filter({ has: page.locator(".added") })
      .filter({ hasNot: page.locator(".hidden-lines") })
      .all();
    assert.ok(listings.length > 0, "this chapter replaces no line; choose another");
    for (const listing of listings) {
      const staying = await listing.locator(".line:not(.removed)").allTextContents();
      assert.deepEqual(linesOf(await copy(listing)), linesOf(staying.join("")));
    }
  }));

test("a command is copied as it is shown", () =>
  visit("start/own-copy.html", async (page) => {
    const command = page.locator("pre", { hasText: "cargo course start" }).first();
    assert.equal((await copy(command)).trim(), "cargo course start 01-window");
  }));

test("a stage is highlighted, with the parent on the left and the lesson on the right", () =>
  visit("stages/03-gravity.html", async (page) => {
    await isHighlighted(page.locator(".side-by-side code.language-rust"));
    const removed = await page.locator(".side-by-side .removed").first().boundingBox();
    const added = await page.locator(".side-by-side .added").first().boundingBox();
    assert.ok(removed.x + removed.width <= added.x);
    assert.ok((await page.locator(".side-by-side mark").count()) > 0, "no changed word is marked");
  }));

test("on a projector with no JavaScript, a stage is large, marked and indented", () =>
  visit("stages/07-rect-bounce.html", suitsProjector, {
    viewport: { width: 1280, height: 720 },
    javaScriptEnabled: false,
  }));

async function suitsProjector(page) {
  const [added, removed] = [".added", ".removed"].map((kind) => page.locator(`${kind} > code`));
  assert.deepEqual([(await lookOf(added)).mark, (await lookOf(removed)).mark], ["+", "−"]);
  assert.ok((await added.first().evaluate((code) => parseFloat(getComputedStyle(code).fontSize))) >= 18);
  await hangs(added);
}

test("on a phone, the rest of a long line hangs under its start", () =>
  visit("lessons/07-rect-bounce.html", (page) => hangs(page.locator(".line")), { viewport: PHONE }));

/** Checks that indented lines start further in, and that their second rows start further still. */
async function hangs(lines) {
  const all = await lines.evaluateAll((lines) =>
    lines.flatMap((line) => {
      const indent = line.textContent.search(/\S/);
      if (indent < 0) return [];
      const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
      while (!texts.nextNode().data.trim());
      const range = new Range();
      range.selectNodeContents(line);
      range.setStart(texts.currentNode, texts.currentNode.data.search(/\S/));
      const boxes = [...range.getClientRects()];
      const next = boxes.find((box) => box.top > boxes[0].top + 5);
      const { left } = line.getBoundingClientRect();
      return { indent, start: boxes[0].left - left, rest: next && next.left - left };
    }),
  );
  const startAt = (indent) => all.find((line) => line.indent === indent).start;
  assert.ok(startAt(0) < startAt(4) && startAt(4) < startAt(8));
  const wrapped = all.filter((line) => line.rest !== undefined);
  assert.ok(wrapped.length > 0, "no line wraps");
  assert.deepEqual(wrapped.filter((line) => line.rest <= line.start), []);
}

/** The listings that the reader is to type: all but the wrong versions. */
function steps(page) {
  return page.locator(".listing:not(.wrong *)");
}

async function isHighlighted(code) {
  const functions = code.filter({ hasText: /^\s*(pub )?fn /m });
  assert.ok((await functions.count()) > 0, "no function is listed");
  const keyword = code.page().locator(".hljs-keyword", { hasText: "fn" });
  assert.deepEqual(await functions.filter({ hasNot: keyword }).allTextContents(), []);
}

function lookOf(lines) {
  return lines.first().evaluate((line) => {
    const style = getComputedStyle(line);
    const [red, green] = style.backgroundColor.match(/\d+/g).map(Number);
    const mark = getComputedStyle(line, "::before").content.replaceAll('"', "");
    return { red, green, mark, opacity: Number(style.opacity) };
  });
}

/** Clicks the copy button in `block`, and pastes, so that the real clipboard is tested. */
async function copy(block) {
  const page = block.page();
  await block.hover();
  await block.getByRole("button", { name: /copy/i }).click();
  const box = await page.evaluateHandle(() =>
    document.querySelector("main").appendChild(document.createElement("textarea")),
  );
  await box.press("ControlOrMeta+V");
  return box.inputValue();
}

/** A listing is moved to the left margin, so lines are compared without their indentation. */
function linesOf(text) {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
