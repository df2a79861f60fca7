import pytest
from django.contrib.auth.models import Group, Permission

from cardsite.content.models import Entry
from pyramid.jobs.schedules import seed_schedules
from pyramid.models import Schedule
from tests.cardsite.admin.forms import edit, fields_of

ENTRIES = "/admin/content/entry/"


@pytest.fixture
def entries(db):
    place = {"game": "pyramid", "section": "faq", "published": True}
    return [Entry.objects.create(title=n, slug=n, body="One\nTwo", **place) for n in "abc"]


def test_two_editors_of_different_fields_both_keep_their_work(admin_client, entries):
    url = f"{ENTRIES}{entries[0].pk}/change/"
    mine = fields_of(admin_client.get(url))
    edit(admin_client, url, body="Theirs", published=[])
    assert admin_client.post(url, mine | {"title": "Mine"}).status_code == 302
    entry = Entry.objects.get(slug="a")
    assert (entry.title, entry.body, entry.published) == ("Mine", "Theirs", False)


def test_two_texts_are_both_shown_and_saving_again_chooses_mine(admin_client, entries):
    url = f"{ENTRIES}{entries[0].pk}/change/"
    mine = fields_of(admin_client.get(url))
    edit(admin_client, url, body="Theirs", order=7)
    page = admin_client.post(url, mine | {"body": "Mine"})
    assert "Someone else has changed this to “Theirs”" in page.text
    assert Entry.objects.get(slug="a").body == "Theirs"
    assert admin_client.post(url, fields_of(page)).status_code == 302
    assert Entry.objects.values_list("body", "order").get(slug="a") == ("Mine", 7)


def test_the_same_save_sent_twice_is_no_conflict(admin_client, entries):
    url = f"{ENTRIES}{entries[0].pk}/change/"
    mine = fields_of(admin_client.get(url)) | {"body": "Three\r\nFour"}
    assert [admin_client.post(url, mine).status_code for _ in range(2)] == [302, 302]


def test_the_list_saves_only_what_its_editor_changed(admin_client, entries):
    mine = fields_of(admin_client.get(ENTRIES))
    Entry.objects.filter(slug="a").update(published=False)
    Entry.objects.filter(slug="b").update(order=2)
    entries[2].delete()
    page = admin_client.post(ENTRIES, mine | {"form-0-order": 5, "form-1-order": 6}, follow=True)
    stored = Entry.objects.order_by("slug").values_list("order", "published")
    assert list(stored) == [(5, False), (2, True)]
    assert "“b” was not saved: someone else had changed its order to 2" in page.text
    assert "1 entry was changed" in page.text


def test_tied_entries_are_listed_as_the_site_shows_them(admin_client, entries):
    assert list(admin_client.get(ENTRIES).context["cl"].result_list) == entries


def test_a_stale_form_gives_no_user_their_access_back(admin_client, django_user_model):
    user = django_user_model.objects.create_user("pat", is_staff=True)
    user.groups.add(Group.objects.create(name="Editors"))
    url = f"/admin/accounts/user/{user.pk}/change/"
    mine = fields_of(admin_client.get(url))
    edit(admin_client, url, is_active=[], groups=[])
    admin_client.post(url, mine | {"email": "pat@example.org"})
    user.refresh_from_db()
    assert (user.email, user.is_active, user.groups.count()) == ("pat@example.org", False, 0)


def test_a_stale_form_keeps_a_schedules_new_time(admin_client):
    seed_schedules()
    url = f"/admin/pyramid/schedule/{Schedule.objects.first().pk}/change/"
    mine = fields_of(admin_client.get(url))
    edit(admin_client, url, cron="", once_at="2099-01-01T10:00", level="hard")
    admin_client.post(url, mine | {"name": "Mine"})
    schedule = Schedule.objects.get(name="Mine")
    assert (schedule.clocked.clocked_time.year, schedule.args) == (2099, '["fill", "hard"]')


@pytest.mark.parametrize("mine_changes", [False, True])
def test_two_editors_of_a_group_both_keep_their_work(admin_client, mine_changes):
    kept, theirs_out, mine_out, theirs_in, mine_in = (p.pk for p in Permission.objects.all()[:5])
    group = Group.objects.create(name="Editors")
    group.permissions.set([kept, theirs_out, mine_out])
    url = f"/admin/auth/group/{group.pk}/change/"
    mine = fields_of(admin_client.get(url))
    edit(admin_client, url, name="Theirs", permissions=[kept, mine_out, theirs_in])
    if mine_changes:
        mine["permissions"] = [kept, theirs_out, mine_in]
    assert admin_client.post(url, mine).status_code == 302
    stored = set(Group.objects.get(name="Theirs").permissions.values_list("pk", flat=True))
    assert stored == {kept, theirs_in, mine_in if mine_changes else mine_out}
