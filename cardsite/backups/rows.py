"""A database's rows, out and in.

Both ways go by the models as they were after that database's own migrations. So a new release can
back up a site that it has not migrated yet, and restore a backup from any earlier one.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from django.core.management.color import no_style
from django.db import connection
from django.db.migrations.state import ProjectState

from cardsite.backups.files import Row, Table

BATCH = 500


def models_of(state: ProjectState) -> dict[str, Any]:
    models = state.apps.get_models(include_auto_created=True)
    return {m._meta.db_table: m for m in models if m._meta.managed and not m._meta.proxy}


def dump(state: ProjectState) -> Iterator[Table | Row]:
    for name, model in sorted(models_of(state).items()):
        fields = model._meta.local_concrete_fields
        yield Table(name, [field.column for field in fields])
        rows = model._base_manager.order_by("pk").values_list(*(f.attname for f in fields))
        yield from map(list, rows.iterator(BATCH))


def load(state: ProjectState, contents: Iterable[Table | Row]) -> None:
    """Needs a transaction, since rows may come before those that they refer to."""
    models = models_of(state)
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        for name in models:
            cursor.execute(f"DELETE FROM {quote(name)}")  # What migrations have put in.
        missing = set(models)
        # Plain SQL, since saving a model would renew its timestamps.
        for table, rows in _batches(contents):
            missing.discard(table.table)
            by_column = {f.column: f for f in models[table.table]._meta.local_concrete_fields}
            fields = [by_column[column] for column in table.columns]
            cursor.executemany(
                f"INSERT INTO {quote(table.table)} ({', '.join(map(quote, table.columns))}) "
                f"VALUES ({', '.join(['%s'] * len(fields))})",
                [list(map(_stored, fields, row)) for row in rows],
            )
        if missing:
            raise ValueError(f"the table {min(missing)} is missing")
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _stored(field: Any, value: Any) -> Any:
    return field.get_db_prep_save(field.to_python(value), connection)


def _batches(contents: Iterable[Table | Row]) -> Iterator[tuple[Table, list[Row]]]:
    """At least one for each table, if only an empty one."""
    table: Table | None = None
    rows: list[Row] = []
    for item in contents:
        if table and (isinstance(item, Table) or len(rows) == BATCH):
            yield table, rows
            rows = []
        if isinstance(item, Table):
            table = item
        else:
            rows.append(item)
    if table:
        yield table, rows
