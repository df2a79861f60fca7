"""The words that scripts say, as a script. A game's pages go without the other games' words."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import brotli
from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.views.i18n import JavaScriptCatalog

from cardsite.games import games
from cardsite.web.assets import imports_of


class _Catalogue(JavaScriptCatalog):
    packages = ["cardsite"]
    game = ""

    def get_catalog(self) -> dict[str, Any]:
        near, far = _sources(self.game)

        def is_needed(message: str) -> bool:
            literal = json.dumps(message.rpartition("\x04")[2], ensure_ascii=False)
            return literal in near or literal not in far

        return {key: words for key, words in super().get_catalog().items() if is_needed(key)}


def _sources(game: str) -> tuple[str, str]:
    """The scripts that this game's pages may run, and those that only another game's do."""
    root: Path = settings.ASSETS / "static"
    others = [other for other in games() if game and other.name != game]
    far = {path for other in others for path in (root / "js" / other.name).rglob("*.js")}
    # Any page may load every game's registration.
    far -= {root / name for other in others for name in (other.script, *imports_of(other.script))}
    return _joined(set((root / "js").rglob("*.js")) - far), _joined(far)


def _joined(paths: set[Path]) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def known_game(name: str) -> str:
    return name if any(game.name == name for game in games()) else ""


@cache
def script(language: str, game: str) -> bytes:
    """With no game, it has every word."""
    with translation.override(language):
        return _Catalogue(game=game).get(HttpRequest()).content


@cache
def packed_script(language: str, game: str) -> bytes:
    return bytes(brotli.compress(script(language, game)))
