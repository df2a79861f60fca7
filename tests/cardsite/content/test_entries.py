import pytest

from cardsite.content.models import Entry
from cardsite.content.seeding import SEEDS, seed_entries
from cardsite.content.templatetags.content import entries

pytestmark = pytest.mark.django_db


def test_every_seed_makes_a_valid_entry():
    seed_entries()
    assert Entry.objects.count() == sum(p.stat().st_size > 1 for p in SEEDS.glob("*/*/*.md")) > 0
    for entry in Entry.objects.all():
        entry.full_clean()


def test_an_upgrade_adds_new_seeds_and_respects_edits_and_deletions(tmp_path):
    def ship(text, *names):
        folder = tmp_path / text / "pyramid" / "faq"
        folder.mkdir(parents=True)
        for name in names:
            (folder / f"{name}.md").write_text(f"# {name[3:].title()}\n\n{text}\n")
        seed_entries(tmp_path / text)

    ship("old", "10-edited", "20-deleted", "30-hidden")
    Entry.objects.filter(slug="edited").update(body="mine", slug="renamed")
    Entry.objects.filter(slug="deleted").delete()
    Entry.objects.filter(slug="hidden").update(published=False)
    ship("new", "05-added", "15-edited", "20-deleted", "30-hidden")
    shown = [(entry.title, entry.body) for entry in entries("pyramid", "faq")]
    assert shown == [("Added", "new"), ("Edited", "mine")]


def test_an_edit_shows_on_the_site_at_once(admin_client, client):
    form = {"game": "pyramid", "section": "tips", "title": "A", "slug": "a", "order": 1}
    admin_client.post("/admin/content/entry/add/", form | {"body": "A *draft*"})
    assert "draft" not in client.get("/pyramid/rules/").text
    entry = Entry.objects.get()
    change = f"/admin/content/entry/{entry.pk}/change/"
    assert "A <em>draft</em>" in admin_client.get(change).text
    admin_client.post(change, form | {"body": "Go *slowly*", "published": "on"})
    assert "Go <em>slowly</em>" in client.get(entry.get_absolute_url()).text
