"""Dealing and the win, on the settings page's cards."""

import pytest

DEAL = """async () => {
    const { dealCards } = await import("/static/js/shared/dealing.js");
    const card = document.querySelector(".card-fan > :last-child");
    dealCards([card], document.querySelector("h1"));
    const { x, y, width, height } = card.getBoundingClientRect();
    const flying = () => card.getAnimations({ subtree: true }).length > 0;
    const flew = flying();
    const takesTap = document.elementFromPoint(x + width / 2, y + height / 2) === card;
    dispatchEvent(new Event("pointerdown"));
    return [flew, takesTap, flying()];
}"""

# With the layer made to take taps, a hit shows where it is painted.
CELEBRATE = """async () => {
    const { celebrate } = await import("/static/js/shared/celebrate.js");
    const panel = document.querySelector("h1");
    celebrate(panel);
    const layer = document.querySelector(".celebration");
    if (!layer) return null;
    const { x, y } = panel.getBoundingClientRect();
    const hits = (down) => layer.contains(document.elementFromPoint(x + 9, y + down));
    const takesTap = hits(200);
    layer.style.pointerEvents = "auto";
    return { takesTap, overPanel: hits(9), beside: hits(200) };
}"""


@pytest.mark.parametrize("moves", [True, False])
def test_neither_delays_a_tap_nor_covers_the_result(new_device, moves):
    page = new_device(reduced_motion="no-preference" if moves else "reduce")
    page.goto("/settings/")
    assert page.evaluate(DEAL) == [moves, True, False]
    shown = {"takesTap": False, "overPanel": False, "beside": True}
    assert page.evaluate(CELEBRATE) == (shown if moves else None)
