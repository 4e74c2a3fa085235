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

  /** @param {HTMLElement} figure It holds the focus itself until its game has loaded. */
  const focusGame = (figure) => {
    figure.tabIndex = -1;
    const part = figure.querySelector(".panel :is(canvas[tabindex], .buttons button)") ?? figure;
    /** @type {HTMLElement} */ (part).focus();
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
    whileInView(panel.element, () => panel.frame());
    if (figure === document.activeElement) focusGame(figure);
  };

  const figures = [...document.querySelectorAll("figure")].filter((it) => it.matches(".player"));
  for (const figure of figures) play(figure).catch((error) => showFailure(figure, error));
  if (figures.length > 0) {
    const skip = { className: "skip", textContent: "Skip to the game", onclick: () => focusGame(figures[0]) };
    document.body.prepend(Object.assign(document.createElement("button"), skip));
  }
}
