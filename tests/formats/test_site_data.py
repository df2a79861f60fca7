"""Rows and exports that version 1 wrote. The sample files never change."""

import io
import json
from datetime import date
from pathlib import Path

from django.contrib.auth.models import Group
from django.core.management import call_command

from cardsite.calendar.days import first_day
from cardsite.cards import write_cards
from cardsite.content.models import Entry
from cardsite.models import SignOfLife
from pyramid.models import Job
from pyramid.pools.days import deal_of
from pyramid.reading.deals import read_deals
from pyramid.rules.levels import Level
from pyramid.rules.moves import parse_moves
from pyramid.rules.positions import is_won, replay
from tests.pyramid.operating import Clock

HERE = Path(__file__).parent


def test_the_first_databases_rows_still_load(db, monkeypatch):
    Clock(monkeypatch)
    call_command("loaddata", HERE / "site-database-1.json", verbosity=0)
    deal = deal_of(Level.EASY, date(2026, 12, 25))
    assert first_day() == date(2026, 11, 25)
    assert is_won(replay(deal.cards, parse_moves(deal.line)))
    assert is_won(replay(deal.cards, parse_moves(deal.par_line)))
    assert Job.objects.get().findings.get().get_verdict_display() == "Faulty"
    assert Entry.objects.get().html.startswith("<p>")


def test_a_whole_dump_of_the_first_release_still_loads(db):
    """With the models that have moved since, and the groups that name their permissions."""
    dump = HERE / "site-dump-1.json"
    said = io.StringIO()
    call_command("loaddata", dump, stdout=said)
    assert f"Installed {len(json.loads(dump.read_text()))} object(s)" in said.getvalue()
    assert SignOfLife.objects.get().process == "worker"
    assert Group.objects.get(name="Pool managers").permissions.exists()


def test_the_first_export_still_imports():
    export = (HERE / "deal-export-1.jsonl").read_text()
    read = [write_cards(deal.cards) for deal in read_deals(export)]
    assert read == [json.loads(line)["cards"] for line in export.splitlines()]
    assert len(read) == 2
