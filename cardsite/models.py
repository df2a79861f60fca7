from django.db import models
from django.utils.translation import gettext_lazy as _


class Calendar(models.Model):
    """The one row that says when the site's days begin, for both games."""

    first_day = models.DateField(_("first day"))

    class Meta:
        default_permissions = []
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_calendar")]

    def __str__(self) -> str:
        return self.first_day.isoformat()


class Seed(models.Model):
    """A default that has been put in once, and is now the operator's to edit or delete."""

    name = models.CharField(max_length=200, primary_key=True)

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return self.name

    @classmethod
    def is_new(cls, name: str) -> bool:
        """True once for each name. Ask within the transaction that puts the default in."""
        return cls.objects.get_or_create(name=name)[1]


class SignOfLife(models.Model):
    """When any worker, or beat, was last heard from."""

    process = models.CharField(max_length=10, primary_key=True)
    seen_at = models.DateTimeField()

    class Meta:
        db_table = "pyramid_signoflife"  # As it was released.
        default_permissions = []

    def __str__(self) -> str:
        return self.process
