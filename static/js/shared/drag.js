// Dragging a card with a mouse or a finger. A press that does not travel stays a click.

const TRAVEL = 8;

/**
 * @typedef {object} Dragging
 * @property {(pressed: Element) => HTMLElement | null} grab The card that a press may drag.
 * @property {(card: HTMLElement) => void} [lift] It has started to move.
 * @property {(card: HTMLElement, box: DOMRect | null) => void} drop Null if it was interrupted.
 */

/**
 * While it moves, the card has `data-dragged` and its offset in `--drag-x` and `--drag-y`.
 * @param {HTMLElement} table
 * @param {Dragging} dragging
 */
export function enableDragging(table, { grab, lift, drop }) {
  let justDropped = false;

  table.addEventListener("pointerdown", (press) => {
    justDropped = false;
    if (!press.isPrimary || press.button !== 0) return;
    const card = grab(/** @type {Element} */ (press.target));
    if (!card) return;
    const listening = new AbortController();
    let lifted = false;

    /** @param {PointerEvent} event */
    const move = (event) => {
      if (event.pointerId !== press.pointerId) return;
      const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!lifted) {
        if (Math.hypot(x, y) < TRAVEL) return;
        lifted = true;
        card.dataset.dragged = "";
        lift?.(card);
      }
      card.style.setProperty("--drag-x", `${x}px`);
      card.style.setProperty("--drag-y", `${y}px`);
    };

    /** @param {PointerEvent} event */
    const release = (event) => {
      if (event.pointerId !== press.pointerId) return;
      listening.abort();
      if (!lifted) return;
      justDropped = true;
      const box = event.type === "pointerup" ? card.getBoundingClientRect() : null;
      delete card.dataset.dragged;
      card.style.removeProperty("--drag-x");
      card.style.removeProperty("--drag-y");
      drop(card, box);
    };

    addEventListener("pointermove", move, listening);
    addEventListener("pointerup", release, listening);
    addEventListener("pointercancel", release, listening);
  });

  // A mouse ends a drag with a click, which must not count as a tap too.
  table.addEventListener(
    "click",
    (click) => {
      if (justDropped && click.detail > 0) click.stopImmediatePropagation();
      justDropped = false;
    },
    { capture: true },
  );
}

/**
 * The target that a dropped card overlaps most, if it touches any.
 * @param {DOMRect} box
 * @param {HTMLElement[]} targets
 */
export function landedOn(box, targets) {
  let best = null;
  let most = 0;
  for (const target of targets) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    const width = Math.min(right, box.right) - Math.max(left, box.left);
    const height = Math.min(bottom, box.bottom) - Math.max(top, box.top);
    if (width > 0 && width * height > most) [best, most] = [target, width * height];
  }
  return best;
}
