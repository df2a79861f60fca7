// A win: a fountain of suits over the whole table.

import { pace } from "./settings.js";

const SVG = "http://www.w3.org/2000/svg";
const COLOURS = ["#d8433b", "#efb13f", "#2a9d8f", "#4a86d9"];
const PIECES = 56;

export function celebrate() {
  if (!pace()) return;
  for (let count = 0; count < PIECES; count++) {
    const piece = document.createElementNS(SVG, "svg");
    const suit = document.createElementNS(SVG, "use");
    suit.setAttribute("href", `#${"hdcs"[count % 4]}`);
    piece.append(suit);
    piece.setAttribute("class", "confetti");
    piece.setAttribute("aria-hidden", "true");
    piece.style.fill = COLOURS[count % 4];
    document.body.append(piece);

    const across = (Math.random() - 0.5) * 110;
    const height = 45 + Math.random() * 55;
    const timing = { duration: (1900 + Math.random() * 900) * pace(), delay: count * 14 };
    piece.animate({ translate: ["0 0", `${across}vw 0`] }, timing);
    const spin = (Math.random() - 0.5) * 500;
    const flight = [
      { transform: "translateY(0) rotate(0)", easing: "cubic-bezier(.2, .7, .4, 1)" },
      { transform: `translateY(-${height}vh) rotate(${spin}deg)`, easing: "ease-in" },
      { transform: `translateY(0) rotate(${spin * 2}deg)` },
    ];
    piece.animate(flight, timing).onfinish = () => piece.remove();
  }
}
