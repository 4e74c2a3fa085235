// What makes a page hard to read. Each function gives a list of faults, which should be empty.

import fs from "node:fs";

const AXE = fs.readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** What axe finds, by all of its usual rules or only by those that `runOnly` names. */
export async function barriers(page, runOnly) {
  await page.evaluate(dropRepeatedCode);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};0`);
  return page.evaluate(async (runOnly) => {
    // To preload, it would fetch the style sheets, which file:// does not allow.
    const options = { runOnly, preload: false, resultTypes: ["violations"] };
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 120)}\n${node.failureSummary}`),
    );
  }, runOnly);
}

/** axe is slow over a chapter's code, so each kind of word is kept once on each kind of line. */
function dropRepeatedCode() {
  const seen = new Set();
  for (const line of document.querySelectorAll(".line, .side-by-side > div")) {
    const known = seen.size;
    for (const part of [line, ...line.querySelectorAll("*")]) {
      if (!/\w\w/.test(part.textContent)) continue;
      seen.add([line.className, part.parentElement.tagName, part.tagName, part.className].join());
    }
    if (seen.size === known) line.remove();
  }
}

/** Listings that scroll sideways, labels under 12 pixels, and options broken over two lines. */
export function crampedText(page) {
  return page.evaluate(() => {
    const faults = [];
    for (const code of document.querySelectorAll(".listing code:not(.language-text), .side-by-side, .language-sh")) {
      if (code.scrollWidth > code.clientWidth) faults.push(`scrolls: ${code.textContent}`);
    }
    for (const label of document.querySelectorAll(".diagram text")) {
      const { a, b } = label.getScreenCTM();
      const size = parseFloat(getComputedStyle(label).fontSize) * Math.hypot(a, b);
      if (size < 12) faults.push(`${size} pixels high: ${label.textContent}`);
    }
    for (const code of document.querySelectorAll("main code")) {
      for (const { 0: option, index } of code.textContent.matchAll(/--\w[\w-]*/g)) {
        const [first, last] = [index, index + option.length - 1].map((at) => letter(code, at));
        if (last.top > first.top + 1) faults.push(`broken: ${option} in ${code.textContent}`);
      }
    }
    return faults;

    function letter(code, at) {
      const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
      while (at >= texts.nextNode().length) at -= texts.currentNode.length;
      const range = new Range();
      range.setStart(texts.currentNode, at);
      range.setEnd(texts.currentNode, at + 1);
      return range.getBoundingClientRect();
    }
  });
}
