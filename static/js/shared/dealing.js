// Cards dealt onto the table. Only their faces fly: each card is in its place, ready for a tap.

import { cue, pace } from "./settings.js";

/**
 * @param {Iterable<Element>} cards In the order of dealing.
 * @param {Element} pack
 */
export function dealCards(cards, pack) {
  cue("deal");
  const speed = pace();
  if (!speed) return;
  const from = pack.getBoundingClientRect();
  const places = [...cards].map((card) => ({ card, to: card.getBoundingClientRect() }));
  const gap = Math.min(45, 450 / places.length);
  const flights = places.map(({ card, to }, turn) => {
    const translate = `${from.x - to.x}px ${from.y - to.y}px`;
    return card
      .querySelector(".face")
      ?.animate([{ translate, rotate: "-14deg", opacity: 0 }, { opacity: 1, offset: 0.2 }, {}], {
        duration: 280 * speed,
        delay: turn * gap * speed,
        easing: "ease-out",
        fill: "backwards",
      });
  });
  const land = () => {
    for (const flight of flights) flight?.cancel();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, land, { once: true });
}
