"""A program written against a release keeps working. The lists beside this file are frozen."""

import inspect
from pathlib import Path
from pkgutil import resolve_name

from django.core.management import get_commands, load_command_class
from django.urls import resolve

from cardsite.moved import MOVED


def released(kind):
    lists = sorted(Path(__file__).parent.glob(f"{kind}-*.txt"))
    assert lists
    return [line for path in lists for line in path.read_text().splitlines()]


def find(name):
    module, _, rest = name.partition(":")
    found = resolve_name(f"{module}:")
    for part in filter(None, rest.split(".")):
        # A dataclass's field with no default is no attribute of the class.
        fields = getattr(found, "__dataclass_fields__", {})
        found = fields[part] if part in fields else getattr(found, part)
    return found


def call_as_released(function, parameters):
    """Binds the fewest and the most arguments, by place and by name."""
    signature = inspect.signature(function)
    by_place, _, by_name = parameters.partition("*, ")
    by_place, by_name = (
        [name for name in part.split(", ") if name and "*" not in name]
        for part in (by_place, by_name)
    )
    names = [name.rstrip("=") for name in by_place]
    if issubclass(function if inspect.isclass(function) else object, tuple):
        # A named tuple can simply be made, which also shows that a renamed field still answers.
        made = function(**{name: name for name in names})
        if made == function(*names) and all(getattr(made, name) == name for name in names):
            return
    bound = signature.bind(*names, **{name.rstrip("="): None for name in by_name})
    if any(bound.arguments.get(name) != name for name in names):
        raise TypeError(f"it takes {signature}")
    signature.bind(**{name: None for name in by_place + by_name if not name.endswith("=")})


def test_every_released_name_is_there_and_takes_its_arguments():
    broken = []
    for line in released("names"):
        name, is_called, parameters = line.removesuffix(")").partition("(")
        try:
            found = find(name)
            if is_called:
                call_as_released(found, parameters)
        except (ImportError, AttributeError, TypeError) as error:
            broken.append(f"{line}: {error}")
    assert not broken, "\n".join(broken)


def test_every_moved_name_leads_somewhere():
    for old, new in MOVED.items():
        assert find(old) is find(new) or ":" not in old


def test_every_released_route_keeps_its_name():
    routes = dict(line.partition(" ")[::2] for line in released("routes"))
    found = {path: resolve(path).view_name for path in routes}
    assert {path: found[path] if name else "" for path, name in routes.items()} == routes


def test_every_released_command_takes_its_flags():
    for name, *flags in map(str.split, released("commands")):
        usage = load_command_class(get_commands()[name], name).create_parser("", name).format_help()
        assert [flag for flag in flags if flag not in usage] == []
