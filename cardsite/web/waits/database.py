"""A web process's database connections: few, lent to one request at a time, and with deadlines.

Workers and commands keep Django's own, since a migration or a backup may rightly take long.
"""

import time
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, OperationalError, connections

from cardsite.web.waits.shares import READING, BusyError

if TYPE_CHECKING:
    from django.db.backends.base.base import BaseDatabaseWrapper as Wrapper
else:
    Wrapper = object

# For connecting, and for the check of a kept connection. It is the least that libpq takes.
GREETING_SECONDS = 2
# A connection that has only just worked is lent again with no check.
FRESH_SECONDS = 0.1


class Timely(Wrapper):
    """Gives up on a database that does not answer."""

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        seconds = settings.CARDSITE_DATABASE_SECONDS
        if self.vendor == "sqlite":
            return super().get_new_connection(conn_params | {"timeout": seconds})
        opened = super().get_new_connection(conn_params | {"connect_timeout": GREETING_SECONDS})
        opened.wait = partial(_wait, opened, opened.wait, seconds)
        opened.autocommit = True
        # Or a server that is only slow would go on with what we have given up on.
        opened.execute(f"SET statement_timeout = {seconds * 1000}")
        return opened


def _wait(opened: Any, wait: Callable[..., Any], seconds: float, *args: Any, **options: Any) -> Any:
    """Every exchange with PostgreSQL passes through here. A frozen server keeps no deadline."""
    from psycopg.errors import ConnectionTimeout, _WaitTimeout

    if options.get("timeout") is not None:
        return wait(*args, **options)
    try:
        return wait(*args, **options | {"timeout": seconds})
    except _WaitTimeout:
        opened.pgconn.finish()
        raise ConnectionTimeout(f"no answer in {seconds} s") from None


class Lent(Timely):
    """Takes a place in `share` at the first query, and gives it back when it is closed."""

    idle: list[tuple[Any, float]] = []
    share = READING
    # Why this request got no connection. It does not wait a second time.
    failure: Exception | None = None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if self.failure:
            raise self.failure
        try:
            self.share.take()
        except BusyError:
            self.failure = OperationalError("every connection is in use")
            raise self.failure from None
        try:
            return self._kept() or super().get_new_connection(conn_params)
        except Exception as error:
            self.failure = error
            self.share.give_back(went_well=False)
            raise

    def _kept(self) -> Any:
        while True:
            try:
                kept, since = self.idle.pop()
            except IndexError:
                return None
            is_fresh = time.monotonic() - since < FRESH_SECONDS
            if self.vendor == "sqlite" or is_fresh or _answers(kept):
                return kept

    def _close(self) -> None:
        used, self.connection = self.connection, None
        went_well = not self.errors_occurred
        if not went_well:
            self.failure = OperationalError("the connection was lost")
        try:
            if went_well and self.autocommit and not self.in_atomic_block:
                self.idle.append((used, time.monotonic()))
            else:
                used.close()
        finally:
            self.share.give_back(went_well=went_well)

    def close_if_unusable_or_obsolete(self) -> None:
        """Django calls this as each request begins and ends."""
        if self.connection is not None:
            self.close()
        self.failure = None


def _answers(kept: Any) -> bool:
    """False if PostgreSQL has restarted meanwhile. Raises if it is silent."""
    import psycopg

    wait = kept.wait
    kept.wait = partial(_wait, kept, wait, GREETING_SECONDS)
    try:
        kept.execute("")
    except psycopg.errors.ConnectionTimeout:
        raise
    except psycopg.Error:
        kept.close()
        return False
    finally:
        kept.wait = wait
    return True


def use_in_this_thread(kind: type[Timely]) -> Any:
    """Puts a connection of that kind in the place of Django's."""
    usual = connections.create_connection(DEFAULT_DB_ALIAS)
    bases: tuple[Any, ...] = (kind, type(usual))
    ours = connections[DEFAULT_DB_ALIAS] = _mixed(*bases)(usual.settings_dict)
    return ours


@cache
def _mixed(kind: type, backend: type) -> type:
    return type(f"{kind.__name__}{backend.__name__}", (kind, backend), {})


def give_back_connection() -> None:
    """Before waiting for something else. The next query borrows one again."""
    connection = connections[DEFAULT_DB_ALIAS]
    if isinstance(connection, Lent) and not connection.in_atomic_block:
        connection.close()
