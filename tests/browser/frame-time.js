// For `cargo waits`: times the frames of lesson 08 in its page. It is a measurement, not a test.

/* global LessonGame */

import { test } from "node:test";
import { play } from "./game.js";

test("frames of lesson 08", () =>
  play("08-ball-bounce", async (game, page) => {
    for (const count of [1000, 10000]) {
      await game.slider("count").fill(`${count}`);
      await game.frames(30);
      const times = await page.evaluate(async () => {
        const { frame } = LessonGame.prototype;
        const times = [];
        LessonGame.prototype.frame = function () {
          const start = performance.now();
          const state = frame.call(this);
          if (state) times.push(performance.now() - start);
          return state;
        };
        while (times.length < 300) await new Promise(requestAnimationFrame);
        LessonGame.prototype.frame = frame;
        return times;
      });
      const mean = times.reduce((sum, time) => sum + time) / times.length;
      console.log(`a frame of ${count} balls in the page: ${mean.toFixed(2)} ms`);
    }
  }));
