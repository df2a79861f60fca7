// The replay slider: a range input, and buttons that move it by their `data-step`.

import { find, findAll } from "./page.js";
import { pace } from "./settings.js";

const PLAYBACK_MS = 1000;

/**
 * @param {HTMLElement} within
 * @param {(step: number) => void} show Called when the player or a playback moves the slider.
 */
export function enableSlider(within, show) {
  const input = /** @type {HTMLInputElement} */ (find("[type=range]", within));
  let playback = 0;
  const stop = () => clearInterval(playback);

  /** @param {number} steps */
  function moveBy(steps) {
    input.valueAsNumber += steps;
    show(input.valueAsNumber);
  }

  /** @param {number} steps */
  function moveByHand(steps) {
    stop();
    moveBy(steps);
  }

  input.oninput = () => moveByHand(0);
  for (const button of findAll("button[data-step]", within)) {
    button.onclick = () => moveByHand(Number(button.dataset.step));
  }

  return {
    stop,
    /** @param {{step: number, last: number, words: string}} place */
    set({ step, last, words }) {
      input.max = String(last);
      input.valueAsNumber = step;
      input.setAttribute("aria-valuetext", words);
    },
    /** Steps to the end by itself, unless the player wants no motion. */
    play() {
      stop();
      if (!pace()) return;
      playback = setInterval(() => {
        moveBy(1);
        if (input.value === input.max) stop();
      }, PLAYBACK_MS * pace());
    },
  };
}
