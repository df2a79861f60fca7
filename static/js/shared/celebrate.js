// A win: cards spring from behind the result, open into a sun around it, and spin away.

import { cue, pace } from "./settings.js";

const RAYS = 28;

/**
 * The cards are copies of the page's own. They take no taps, and never show over the panel.
 * @param {Element} [panel] The result, already on show.
 */
export function celebrate(
  panel = document.querySelector("main .panel:not([hidden])") ?? undefined,
) {
  cue("win");
  const speed = pace();
  const faces = [...document.querySelectorAll(".card .face")];
  if (!speed || !panel || !faces.length) return;

  const layer = Object.assign(document.createElement("div"), { className: "celebration" });
  layer.setAttribute("aria-hidden", "true");
  (panel.closest("dialog") ?? document.body).append(layer);

  const { width, height } = panel.getBoundingClientRect();
  const flights = Array.from({ length: RAYS }, (_, ray) => {
    const card = Object.assign(document.createElement("span"), { className: "card" });
    card.append(faces[Math.floor((ray * faces.length) / RAYS)].cloneNode(true));
    layer.append(card);
    const turn = ray / RAYS;
    const radius = Math.max(width, height) / 2 + card.offsetWidth * 0.45;
    /** @type {(turned: number, out: number) => string} */
    const at = (turned, out) => `rotate(${turn + turned}turn) translateY(${-out}px)`;
    return card.animate(
      [
        { transform: at(-0.15, 0), easing: "cubic-bezier(.2, 1.2, .4, 1)" },
        { transform: at(0, radius), offset: 0.2 },
        { transform: at(0.12, radius), opacity: 1, offset: 0.8, easing: "ease-in" },
        { transform: at(0.22, radius * 2.2), opacity: 0 },
      ],
      { duration: 3400 * speed, delay: ray * 10 * speed, fill: "both" },
    );
  });

  // The panel may still be rising into place, or be dismissed.
  const follow = () => {
    const { left, top, right, bottom } = panel.getBoundingClientRect();
    if (left === right || flights[RAYS - 1].playState === "finished") return layer.remove();
    const hole = `M${left} ${top}H${right}V${bottom}H${left}Z`;
    layer.style.clipPath = `path(evenodd, "M0 0H${innerWidth}V${innerHeight}H0Z${hole}")`;
    layer.style.setProperty("--centre", `${(left + right) / 2}px ${(top + bottom) / 2}px`);
    requestAnimationFrame(follow);
  };
  follow();
}
