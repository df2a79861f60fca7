"""Keeps released import paths working, from the table in names.toml."""

import sys
import tomllib
from collections.abc import Sequence
from functools import partial
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

MOVED: dict[str, str] = tomllib.loads(Path(__file__).with_name("names.toml").read_text("utf-8"))
OLD_MODULES = {name.partition(":")[0] for name in MOVED}


def keep_old_paths() -> None:
    sys.meta_path.insert(0, _Finder())


def _follow(module: str, name: str) -> Any:
    if new_name := MOVED.get(f"{module}:{name}"):
        return resolve_name(new_name)
    if module not in MOVED or (name.startswith("__") and name != "__all__"):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    home = resolve_name(f"{MOVED[module]}:")
    if name == "__all__":
        return [name for name in vars(home) if not name.startswith("_")]
    return getattr(home, name)


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in OLD_MODULES:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(spec.loader)
        return spec


class _Loader(Loader):
    """Loads what is still at an old path, if anything, and looks the rest up on first use."""

    def __init__(self, remains: Loader | None) -> None:
        self.remains = remains

    def exec_module(self, module: ModuleType) -> None:
        if self.remains:
            self.remains.exec_module(module)
        vars(module)["__getattr__"] = partial(_follow, module.__name__)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.remains, name)
