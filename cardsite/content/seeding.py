"""The entries that a site starts with: `seeds/<game>/<section>/NN-slug.md`, titled `# Title`."""

from pathlib import Path

from django.db import transaction

from cardsite.content.models import Entry
from cardsite.models import Seed

SEEDS = Path(__file__).parent / "seeds"


@transaction.atomic
def seed_entries(folder: Path = SEEDS) -> None:
    """Add each entry that was never added before. Edits and deletions stand."""
    for path in sorted(folder.glob("*/*/*.md")):
        game, section = path.parts[-3:-1]
        order, _, slug = path.stem.partition("-")
        if not Seed.is_new(f"entry/{game}/{section}/{slug}"):
            continue
        heading, _, body = path.read_text(encoding="utf-8").partition("\n")
        Entry.objects.get_or_create(
            game=game,
            section=section,
            slug=slug,
            defaults={
                "title": heading.removeprefix("# ").strip(),
                "body": body.strip(),
                "order": int(order),
                "published": True,
            },
        )
