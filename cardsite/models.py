from django.db import models
from django.utils.translation import gettext_lazy as _


class Calendar(models.Model):
    """The one row that says when the site's days begin, for both games."""

    first_day = models.DateField(_("first day"))

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_calendar")]

    def __str__(self) -> str:
        return self.first_day.isoformat()
