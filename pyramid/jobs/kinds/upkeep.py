"""The jobs that keep the site supplied with deals and days."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardsite.calendar.days import last_open_day
from pyramid.jobs.kinds.base import BATCH_SECONDS, Progress, Work
from pyramid.models import Batch, Deal
from pyramid.pools.days import DAYS_AHEAD, write_days_ahead, written_through
from pyramid.pools.filling import admit, search_for_deals, shortage


class Fill(Work[list[Deal]]):
    may_add_deals = True

    def begin(self) -> None:
        self.job.done, self.job.total = 0, shortage(self.levels).total()

    def search(self, batch: Batch) -> list[Deal]:
        return search_for_deals(shortage(self.levels), BATCH_SECONDS)

    def store(self, found: list[Deal]) -> Progress:
        return Progress(admit(found), more=bool(shortage(self.levels)))

    def finish(self) -> str:
        write_days_ahead()
        if not (added := self.job.done):
            return _("No deal was needed.")
        return ngettext("Added %d deal.", "Added %d deals.", added) % added


class WriteDays(Work[None]):
    lanes = 1

    def begin(self) -> None:
        self.job.done, self.job.total = 0, 1

    def search(self, batch: Batch) -> None:
        write_days_ahead()

    def store(self, found: None) -> Progress:
        return Progress(1, more=False)

    def finish(self) -> str:
        goal = last_open_day() + DAYS_AHEAD
        if all(day and day >= goal for day in written_through().values()):
            return _("Every day through %(day)s is written.") % {"day": goal}
        return _("Some days wait for the pools to be filled.")
