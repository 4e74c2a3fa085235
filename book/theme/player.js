// Puts a running lesson in place of the still in each `figure.player`, while it is in view.

/* global LessonGame, LessonPanel */

{
  /**
   * @param {Element} element
   * @returns {Promise<void>}
   */
  const comesNear = (element) =>
    new Promise((resolve) => {
      const observer = new IntersectionObserver(
        (entries) => {
          if (!entries.some((entry) => entry.isIntersecting)) return;
          observer.disconnect();
          resolve();
        },
        { rootMargin: "300px" },
      );
      observer.observe(element);
    });

  /**
   * Calls `frame` for each frame of the screen. A browser gives a hidden tab none.
   *
   * @param {Element} element
   * @param {() => void} frame
   */
  const whileInView = (element, frame) => {
    let request = 0;
    const loop = () => {
      request = requestAnimationFrame(loop);
      frame();
    };
    new IntersectionObserver((entries) => {
      cancelAnimationFrame(request);
      if (entries.at(-1)?.isIntersecting) request = requestAnimationFrame(loop);
    }).observe(element);
  };

  /**
   * @param {HTMLElement} figure
   * @param {unknown} error
   */
  const showFailure = (figure, error) => {
    figure.querySelector(".panel")?.remove();
    const note = document.createElement("p");
    note.className = "failure";
    note.role = "alert";
    const cause = error instanceof Error ? error.message : error;
    note.textContent = `The game has stopped. Reload the page to try again.\n${cause}`;
    figure.querySelector(".still")?.after(note);
  };

  /**
   * @typedef {{wasm: string, demo: string}} PackedLesson
   * @param {string} name
   * @param {string} address Of the script that carries the lesson: file:// allows no `fetch`.
   */
  const load = async (name, address) => {
    await new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = address;
      script.onload = resolve;
      script.onerror = () => reject(new Error(`${address} could not be loaded`));
      document.head.append(script);
    });
    const lesson = /** @type {{lessons?: Record<string, PackedLesson>}} */ (window).lessons?.[name];
    if (!lesson) throw new Error(`${address} does not hold ${name}`);
    return lesson;
  };

  /** @param {HTMLElement} figure */
  const play = async (figure) => {
    const name = figure.dataset.lesson ?? "";
    const link = /** @type {HTMLAnchorElement} */ (figure.querySelector("a.game"));
    await comesNear(figure);
    const game = new LessonGame((error) => showFailure(figure, error));
    const { wasm, demo } = await load(name, link.href);
    await game.start(wasm, demo);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) game.send("pause");
    const first = game.frame();
    if (!first) return;
    const panel = new LessonPanel(game, name, first);
    figure.prepend(panel.element);
    whileInView(panel.element, () => {
      const state = game.frame();
      if (state) panel.show(state);
    });
  };

  // That page holds every chapter, and is only for paper.
  if (!/\/print(\.html)?$/.test(location.pathname)) {
    for (const figure of document.querySelectorAll("figure")) {
      if (figure.matches(".player")) play(figure).catch((error) => showFailure(figure, error));
    }
  }
}
