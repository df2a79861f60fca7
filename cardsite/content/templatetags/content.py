from django import template
from django.db.models import QuerySet

from cardsite.content.models import Entry

register = template.Library()


@register.simple_tag
def entries(game: str, section: str) -> QuerySet[Entry]:
    """A section's published entries, in order."""
    return Entry.objects.filter(game=game, section=section, published=True)
