"""Static files as they are served: hashed, compressed, and in few requests.

Every file also works as it is written, which is how most browser tests load it.
"""

import posixpath
import re
from collections.abc import Container, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.core.files.base import ContentFile
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Anchored to the line's start: Django's own patterns also match JSDoc's type imports.
STATIC_IMPORT = (
    r"""(?m)(?P<matched>^(?P<head>(?:import|export) (?:[\w\s{},*]+ from )?)"(?P<url>\.[^"]+)")"""
)
LAZY_IMPORT = r"""(?P<matched>(?P<head>await|=>) import\("(?P<url>\.[^"]+)"\))"""
SHEET_IMPORT = r'(?m)^@import "\./([\w-]+\.css)";$'  # From the same folder, so its links hold.
# Only where they fill their lines, which no string of ours is mistaken for.
COMMENT = r"(?m)^ *(//.*|/\*(?:[^*]|\*(?!/))*\*/)$"


class HashedModules(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Modules must not import each other in a circle: each one's hash depends on the others'."""

    max_post_process_passes = 12
    compressed: Container[str] = ()  # Those that an earlier collection has compressed well.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        (
            "*.js",
            ((STATIC_IMPORT, '%(head)s"%(url)s"'), (LAZY_IMPORT, '%(head)s import("%(url)s")')),
        ),
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # Working addresses out again took a tenth of every page's time.
        self.url = cache(super().url)

    def post_process(
        self, paths: dict[str, Any], dry_run: bool = False, **options: Any
    ) -> Iterator[Any]:
        ours = [name for name in paths if re.fullmatch(r"(css|js)/.*\.\1", name) and not dry_run]
        for name in ours:
            self.delete(name)  # It may be a link to its source.
            self.save(name, ContentFile(as_served(name).encode()))
        copies = {name: (self, name) for name in ours}
        yield from super().post_process(paths | copies, dry_run=dry_run, **options)

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Pages ask for hashed names alone, and what was compressed under one cannot be stale."""
        hashed = set(self.hashed_files.values()).intersection(paths)
        # The admin's libraries, which few ever load, would add seconds to a first start.
        wanted = (path for path in hashed if not path.startswith("admin/js/vendor/"))
        yield from super().compress_files(p for p in wanted if p not in self.compressed)


def as_served(name: str) -> str:
    """A style sheet takes in those that it imports. Comments go, but lines keep their numbers."""
    folder = posixpath.dirname(name)
    text = re.sub(COMMENT, lambda found: "\n" * found[0].count("\n"), _source(name))
    return re.sub(SHEET_IMPORT, lambda found: as_served(f"{folder}/{found[1]}"), text)


def imports_of(module: str) -> list[str]:
    """Every module that loading this one loads, nearest first."""
    found = [module]
    for name in found:
        for match in re.finditer(STATIC_IMPORT, _source(name)):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), match["url"]))
            if imported not in found:
                found.append(imported)
    return found[1:]


def _source(name: str) -> str:
    path = finders.find(name)
    if not path:
        raise FileNotFoundError(f"There is no static file {name}")
    return Path(path).read_text(encoding="utf-8")
