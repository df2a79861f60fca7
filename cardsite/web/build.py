from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings

SOURCES = {".py", ".html", ".js", ".mo"}


@cache
def build_id() -> str:
    """Changes whenever a reply to the same URL could, and is the same on every machine."""
    root = settings.PACKAGE.parent
    folders = [root / "cardsite", root / "pyramid", root / "solver", settings.ASSETS / "templates"]
    digest = sha256(settings.LANGUAGE_CODE.encode())
    for folder in (*folders, settings.ASSETS / "static/js", *map(Path, settings.LOCALE_PATHS)):
        for path in sorted(folder.rglob("*")):
            if path.suffix in SOURCES:
                digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
