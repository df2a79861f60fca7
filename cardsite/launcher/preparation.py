"""Brings the database and the static files up to this release. Quick when they are."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

import django
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from cardsite.launcher.claims import CannotStartError
from cardsite.web import assets


def set_up() -> None:
    with _database():
        migrate()
        call_command("prepare")
    collect_static()


def make_tables_if_new() -> None:
    with _database(), redirect_stdout(sys.stderr):
        if not connection.introspection.table_names():
            migrate()


@contextmanager
def _database() -> Iterator[None]:
    django.setup()
    try:
        yield
    except DatabaseError as error:
        raise CannotStartError(f"Cannot use the database: {error}") from None


def migrate() -> None:
    executor = MigrationExecutor(connection)
    refuse_later_database(executor.loader)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        print("Setting up the database…", flush=True)
        call_command("migrate", interactive=False, verbosity=0)


def refuse_later_database(loader: MigrationLoader) -> None:
    squashed = (old for migration in loader.disk_migrations.values() for old in migration.replaces)
    if unknown := set(loader.applied_migrations).difference(loader.disk_migrations, squashed):
        raise CannotStartError(
            f"The database comes from a later release: this one has no migration "
            f"{'.'.join(min(unknown))}. Upgrade Cardsite, or restore an earlier backup."
        )


def collect_static() -> None:
    stamp = settings.STATIC_ROOT / "collected"
    fingerprint = static_fingerprint()
    if not stamp.exists() or stamp.read_text() != fingerprint:
        print("Collecting static files…", flush=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(fingerprint)


def static_fingerprint() -> str:
    """Changes with any static file, and with the code that hashes them."""
    digest = hashlib.sha256(Path(assets.__file__).read_bytes())
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + b"\0" + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
