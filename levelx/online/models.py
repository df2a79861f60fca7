from django.db import models
from django.utils import timezone


class TableRow(models.Model):
    """A table as the database keeps it. The columns beside `state` are those that are searched."""

    id = models.CharField(primary_key=True, max_length=16)
    version = models.PositiveBigIntegerField()
    deadline = models.DateTimeField(null=True, db_index=True)
    created_at = models.DateTimeField("created", default=timezone.now)
    moved_at = models.DateTimeField("last move", default=timezone.now, db_index=True)
    # A keyed hash of its maker's network address, kept for the day in which the limit counts it.
    maker = models.CharField(max_length=32, db_index=True)
    state = models.TextField()

    class Meta:
        db_table = "levelx_table"
        verbose_name = "online table"
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        return self.id


class Presence(models.Model):
    """An open page of a seated person. It is a lease, so a process that dies leaves no ghost."""

    id = models.CharField(primary_key=True, max_length=50)  # Table, badge and page, with dots.
    table = models.ForeignKey(TableRow, models.CASCADE)
    until = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.id
