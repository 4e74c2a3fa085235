// A lesson's game in its page, read and worked as a reader would.

import { visit } from "./harness.js";

/** Opens the chapter of `lesson`, waits for its game, and hands `use` the game and the page. */
export function play(lesson, use, options) {
  const open = async (page) => {
    const figure = page.locator("figure.player").first();
    await figure.scrollIntoViewIfNeeded();
    await figure.locator("canvas, .failure").waitFor();
    await use(new Game(page, figure), page);
  };
  return visit(`lessons/${lesson}.html`, open, options);
}

/** Starts a game paused on tick 0. */
export const STILL = { reducedMotion: "reduce" };

class Game {
  constructor(page, figure) {
    this.page = page;
    this.figure = figure;
    this.canvas = figure.locator("canvas");
  }

  button(name) {
    return this.figure.getByRole("button", { name, exact: true });
  }

  slider(name) {
    return this.figure.getByRole("slider", { name, exact: true });
  }

  /** Waits for this many frames of the screen. */
  frames(count = 2) {
    return this.page.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits until the line under the game says this. */
  says(text) {
    return this.figure.getByRole("status").filter({ hasText: text }).waitFor();
  }

  async tick() {
    await this.frames();
    return Number(await this.slider("tick").inputValue());
  }

  async reaches(tick) {
    const slider = await this.slider("tick").elementHandle();
    await this.page.waitForFunction(([slider, tick]) => slider.value >= tick, [slider, tick]);
  }

  /** Pauses on `tick`, and gives the game's values there, by name. */
  async valuesAt(tick) {
    await this.slider("tick").fill(`${tick}`);
    await this.frames();
    const lines = await this.figure.getByRole("listitem").allTextContents();
    const pairs = lines.map((line) => line.split(" = "));
    return Object.fromEntries(pairs.map(([name, number]) => [name, Number(number)]));
  }

  /** Where on the screen the game's pixel (x, y) is. */
  async place(x, y) {
    const box = await this.canvas.boundingBox();
    const scale = box.width / (await this.canvas.evaluate((canvas) => canvas.width));
    return [box.x + x * scale, box.y + y * scale];
  }

  /** How many of the canvas's bytes differ from those of a PNG file. */
  differenceFrom(png) {
    return this.canvas.evaluate(async (canvas, base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      if (image.width !== canvas.width || image.height !== canvas.height) return Infinity;
      const [ours, theirs] = [canvas, image].map((picture) => {
        const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        context.drawImage(picture, 0, 0);
        return context.getImageData(0, 0, canvas.width, canvas.height).data;
      });
      return ours.filter((byte, index) => byte !== theirs[index]).length;
    }, png.toString("base64"));
  }
}
