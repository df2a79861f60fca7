"""The operators' roles."""

from django.contrib.auth.models import Group, Permission
from django.db import transaction

from cardsite.models import Seed

GROUPS = {"Content editors": "content", "Pool managers": "pyramid"}


@transaction.atomic
def seed_groups() -> None:
    """Each group starts with every permission of one app, and with no other."""
    for name, app_label in GROUPS.items():
        if Seed.is_new(f"group/{app_label}"):
            group, _ = Group.objects.get_or_create(name=name)
            group.permissions.add(*Permission.objects.filter(content_type__app_label=app_label))
