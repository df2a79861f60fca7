"""Tells the entries that are as they were seeded from those that an operator wrote or edited."""

from hashlib import sha256
from typing import Any

from django.conf import settings
from django.db import migrations

# The order and the digest of each seed of release 1.0.0.
RELEASED = {
    "entry/levelx/faq/do-the-bots-cheat": (10, "e3b631bd2ed40ab7"),
    "entry/levelx/faq/the-bots": (20, "10e5fc2330613d2a"),
    "entry/levelx/faq/daily-match": (30, "cebc2f593965eba7"),
    "entry/levelx/faq/friends": (40, "804d1869ee03181b"),
    "entry/levelx/faq/level-three": (50, "7810a96fa28c81db"),
    "entry/levelx/faq/leaving": (60, "dabe5ba92356d713"),
    "entry/levelx/rules/the-aim": (10, "d9f43734cd10f57c"),
    "entry/levelx/rules/a-turn": (20, "f5d72e1a7987daca"),
    "entry/levelx/rules/groups": (30, "6063adb2f19f18c3"),
    "entry/levelx/rules/rulings": (40, "871ab39451fc99f9"),
    "entry/levelx/rules/controls": (50, "0ff99bb8e352905a"),
    "entry/levelx/tips/keep-your-ways-open": (10, "e4195ad99d7d9bd5"),
    "entry/levelx/tips/watch-the-piles": (20, "69d4aafe493ddcff"),
    "entry/levelx/tips/plan-your-leftovers": (30, "01e02301752e363c"),
    "entry/levelx/tips/hold-back": (40, "5ca9aa282d2ccc88"),
    "entry/pyramid/faq/which-cards": (10, "ba028179e0963fcf"),
    "entry/pyramid/faq/winnable": (20, "ab4d527844c7f5f8"),
    "entry/pyramid/faq/passes": (30, "7ad7d8a26c9ab3e2"),
    "entry/pyramid/faq/lost": (40, "47e30d7fa1a4591d"),
    "entry/pyramid/faq/daily": (50, "ec81cbf0dc9578b9"),
    "entry/pyramid/faq/streak": (60, "60f74a3c9f07e5ea"),
    "entry/pyramid/faq/account": (70, "a0970aba6bd8f937"),
    "entry/pyramid/faq/storage": (80, "4cc50286761a493d"),
    "entry/pyramid/rules/table": (10, "7bb0f138086019c2"),
    "entry/pyramid/rules/moves": (20, "31af762e15cebf27"),
    "entry/pyramid/rules/controls": (30, "0cf17781e5bcad80"),
    "entry/pyramid/rules/levels": (40, "bc1a21a8973a3d91"),
    "entry/pyramid/rules/coach": (50, "229f4e70222d201c"),
    "entry/pyramid/tips/look-beneath": (10, "93c24bc032c636a7"),
    "entry/pyramid/tips/own-partner": (20, "024cf1392a2edac6"),
    "entry/pyramid/tips/go-slowly": (30, "31efcbd8c360cf84"),
    "entry/pyramid/tips/turned-card": (40, "3d98b306823ab86f"),
}


def sort_entries(apps: Any, schema_editor: Any) -> None:
    """What is as seeded is English. The rest was shown as the site's own language, and stays so."""
    rows = apps.get_model("content", "Entry").objects.using(schema_editor.connection.alias)
    entries = {f"entry/{e.game}/{e.section}/{e.slug}": e for e in rows.order_by("pk")}
    # A seed with no entry in its place was deleted, or its entry was moved.
    vacant = {digest: name for name, (_, digest) in RELEASED.items() if name not in entries}
    for place, entry in entries.items():
        text = f"{entry.title}\n{entry.body}".replace("\r\n", "\n")
        digest = sha256(text.encode()).hexdigest()[:16]
        entry.seed = place if place in RELEASED else vacant.pop(digest, "")
        entry.seeded_order, entry.seeded_digest = RELEASED.get(entry.seed, (None, ""))
        entry.language = "en" if digest == entry.seeded_digest else settings.LANGUAGE_CODE
        entry.save()


class Migration(migrations.Migration):
    dependencies = [("content", "0002_languages")]

    operations = [migrations.RunPython(sort_entries, migrations.RunPython.noop)]
