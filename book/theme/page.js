// What mdBook's page lacks for a keyboard, a screen reader and a printer.

{
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (document.querySelector(selector));

  Object.assign(find("main"), { id: "the-chapter", tabIndex: -1 });
  document.body.insertAdjacentHTML(
    "afterbegin",
    '<a class="skip" href="#the-chapter">Skip to the chapter</a>',
  );

  find(".menu-bar").role = "banner";
  find("#mdbook-search-wrapper").role = "search";
  find("#mdbook-searchbar").ariaLabel = "Search the book";

  // A label opens the table of contents, and no key can reach a label. A button stands in for it.
  const label = find("#mdbook-sidebar-toggle");
  const contents = document.createElement("button");
  Object.assign(contents, { className: "icon-button", title: "Table of contents" });
  contents.append(...label.children);
  contents.addEventListener("click", () => label.click());
  const follow = () => (contents.ariaExpanded = label.ariaExpanded);
  new MutationObserver(follow).observe(label, { attributes: true });
  follow();
  label.before(contents);
  label.hidden = true;

  find(".right-buttons").insertAdjacentHTML(
    "afterbegin",
    `<button id="print-chapter" class="icon-button" title="Print this chapter">
      <span class="fa-svg"><svg viewBox="0 0 16 16" aria-hidden="true" fill-rule="evenodd">
        <path d="M3 0h10v4H3zM0 5h16v8h-3v3H3v-3H0zM5 10v4h6v-4z"/>
      </svg></span>
    </button>`,
  );
  find("#print-chapter").addEventListener("click", () => print());

  // A box that scrolls sideways takes the focus, and then ← and → scroll it and turn no page.
  const scrolls = (/** @type {Element} */ box) => box.scrollWidth > box.clientWidth;
  const sizes = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (scrolls(target)) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  for (const box of document.querySelectorAll("pre > code, .table-wrapper, .diagram > div")) {
    // Text has its true width only in its own font.
    document.fonts.ready.then(() => sizes.observe(box));
    box.addEventListener("keydown", (event) => {
      const { key } = /** @type {KeyboardEvent} */ (event);
      if (scrolls(box) && (key === "ArrowLeft" || key === "ArrowRight")) event.stopPropagation();
    });
  }
  // On a sound they seek.
  for (const sound of document.querySelectorAll("audio")) {
    sound.addEventListener("keydown", (event) => event.stopPropagation());
  }
}
