// Makes a listing's copy button give whole items as they stand after the step: with no removed
// lines, and with the lines that the listing hides.

{
  const mdBook = /** @type {{playground_text: (pre: HTMLElement, hidden?: boolean) => string}} */ (
    /** @type {unknown} */ (window)
  );
  const textAsShown = mdBook.playground_text;
  mdBook.playground_text = (pre, hidden) => pre.dataset.copy ?? textAsShown(pre, hidden);
}
