"""Static files: hashed names inside ES modules, and what each module imports."""

import posixpath
import re
from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from django.contrib.staticfiles import finders
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Anchored to the line's start: Django's own patterns also match JSDoc's type imports.
STATIC_IMPORT = (
    r"""(?m)(?P<matched>^(?P<head>(?:import|export) (?:[\w\s{},*]+ from )?)"(?P<url>\.[^"]+)")"""
)
LAZY_IMPORT = r"""(?P<matched>(?P<head>await|=>) import\("(?P<url>\.[^"]+)"\))"""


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

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Pages ask for hashed names alone, and what was compressed under one cannot be stale."""
        hashed = set(self.hashed_files.values()).intersection(paths)
        # The admin's libraries, which few ever load, would add seconds to a first start.
        wanted = (path for path in hashed if not path.startswith("admin/js/vendor/"))
        yield from super().compress_files(p for p in wanted if p not in self.compressed)


def imports_of(module: str) -> list[str]:
    """Every module that loading this one loads, nearest first."""
    found = [module]
    for name in found:
        path = finders.find(name)
        if not path:
            raise FileNotFoundError(f"There is no static file {name}")
        for match in re.finditer(STATIC_IMPORT, Path(path).read_text(encoding="utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), match["url"]))
            if imported not in found:
                found.append(imported)
    return found[1:]
