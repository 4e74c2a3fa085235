// Makes a listing's copy button give whole items as they stand after the step: with no removed
// lines, and with the lines that the listing hides.

{
  const mdBook = /** @type {{playground_text: (pre: HTMLElement, hidden?: boolean) => string}} */ (
    /** @type {unknown} */ (window)
  );
  const textAsShown = mdBook.playground_text;
  mdBook.playground_text = (pre, hidden) => pre.dataset.copy ?? textAsShown(pre, hidden);
}

// Keeps `--ticks`, `03-gravity` and `->` each on one line. CSS cannot forbid a break at a hyphen.

for (const code of document.querySelectorAll("main code")) {
  // The highlighter takes the end of `--set` for a word of the shell's.
  for (const word of code.querySelectorAll(".language-sh > .hljs-built_in")) {
    word.replaceWith(...word.childNodes);
  }
  code.normalize();
  const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
  const words = [];
  while (texts.nextNode()) {
    const text = /** @type {Text} */ (texts.currentNode);
    for (const match of text.data.matchAll(/\w*-{1,2}[\w>=]+(-\w+)*/g)) words.push({ text, match });
  }
  // Last first, so that cutting one out moves none of the others.
  for (const { text, match } of words.reverse()) {
    const word = text.splitText(match.index);
    word.splitText(match[0].length);
    const whole = Object.assign(document.createElement("span"), { className: "whole" });
    word.replaceWith(whole);
    whole.append(word);
  }
}
