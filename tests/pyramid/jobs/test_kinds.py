from collections import Counter

import pytest

from pyramid import solving
from pyramid.jobs.control import start_job
from pyramid.models import Day, Deal
from pyramid.pools.filling import admit, search_for_deals, shortage
from pyramid.rules.levels import Level
from pyramid.rules.moves import parse_moves
from pyramid.rules.positions import is_won, replay
from tests.pyramid.factories import make_deal, stock_pools
from tests.pyramid.operating import work_through

pytestmark = pytest.mark.django_db


def run(kind, level=""):
    job = work_through(start_job(kind, level))
    assert (job.state, job.error) == ("done", "")
    return job


def report(job):
    return {finding.deal: finding.detail for finding in job.findings.all()}


def test_a_fill_tops_up_its_level_alone_and_writes_the_days(clock):
    stock_pools(slots=399, reserve=19, levels=[Level.EASY, Level.HARD])
    assert run("fill", "easy").result == "Added 2 deals."
    assert shortage([Level.EASY, Level.HARD]) == {Level.HARD: 2}
    assert Day.objects.filter(level="easy").count() == 61
    assert run("fill", "easy").result == "No deal was needed."


def test_writing_days_says_how_far_it_got(clock):
    assert run("days").result == "Some days wait for the pools to be filled."
    stock_pools(slots=61, reserve=0)
    assert run("days").result == f"Every day through {clock.day(30)} is written."


def test_verifying_names_each_deal_whose_lines_do_not_win():
    make_deal()
    short, illegal, par = make_deal(line="draw"), make_deal(line="turn"), make_deal(par_line="draw")
    job = run("verify")
    assert job.result == "Deals checked: 4. Faulty: 3."
    assert report(job) == {
        short: "Its winning line does not win.",
        illegal: "It cannot be replayed: the stock is not empty.",
        par: "Its shortest line does not win.",
    }


def test_regrading_reports_differences_in_english_and_changes_nothing(settings):
    settings.LANGUAGE_CODE = "de"
    admit(search_for_deals(Counter({Level.EASY: 3}), seconds=600))
    deal = Deal.objects.first()
    Deal.objects.filter(pk=deal.pk).update(positions=9_000, level="hard")
    job = run("regrade")
    assert job.result == "Deals regraded: 3. Different: 1."
    assert report(job) == {
        deal: f"Level: stored Hard, now Easy. Positions: stored 9000, now {deal.positions}."
    }
    assert Deal.objects.get(pk=deal.pk).level == "hard"


def test_par_is_found_once_for_each_deal_in_use():
    deal, retired = make_deal(), make_deal(retired=True)
    assert deal.par is None
    assert run("par").done == 1
    deal.refresh_from_db()
    assert deal.par == 15  # 13 pairs and two Kings, with no draw
    assert is_won(replay(deal.cards, parse_moves(deal.par_line)))
    assert Deal.objects.get(par_line="") == retired
    assert run("par").done == 0


def test_a_deal_whose_par_is_out_of_reach_is_reported(monkeypatch):
    monkeypatch.setattr(solving, "shortest", lambda cards: solving.Solution(None))
    deal = make_deal()
    assert "ran out of its budget" in report(run("par"))[deal]
