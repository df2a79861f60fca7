from django.core.management import call_command

from cardsite.accounts.models import Progress
from tests.cardsite.accounts.players import make_user


def test_every_account_gets_a_new_key_and_keeps_its_revision(db):
    for name in ("ada", "bo"):
        Progress.objects.update_or_create(user=make_user(name), defaults={"revision": 7})
    before = set(Progress.objects.values_list("key", flat=True))
    call_command("resync_accounts")
    keys, revisions = zip(*Progress.objects.values_list("key", "revision"), strict=True)
    assert (len(before | set(keys)), revisions) == (4, (7, 7))
