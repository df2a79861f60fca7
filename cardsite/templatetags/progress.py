from django import template

from cardsite.games import Game

register = template.Library()


@register.filter
def part(game: Game, name: str) -> tuple[str, str]:
    """For `include`: a game's part of one of the site's pages, which it need not have."""
    return f"{game.name}/{name}.html", "progress/nothing.html"
