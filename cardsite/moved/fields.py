"""Keeps a named tuple's released field names working."""

from collections.abc import Callable
from functools import wraps
from operator import attrgetter
from typing import Any


def keep_old_fields(named_tuple: Any, **new_names: str) -> None:
    """Each old name still reads its field, and still sets it in the constructor and `_replace`."""

    def accepting_both(method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        def call(*args: Any, **fields: Any) -> Any:
            return method(*args, **{new_names.get(name, name): fields[name] for name in fields})

        return call

    named_tuple.__new__ = staticmethod(accepting_both(named_tuple.__new__))
    named_tuple._replace = accepting_both(named_tuple._replace)
    for old, new in new_names.items():
        setattr(named_tuple, old, property(attrgetter(new)))
