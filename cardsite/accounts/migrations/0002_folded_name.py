from typing import Any
from unicodedata import normalize

from django.db import migrations, models


def fold_names(apps: Any, schema_editor: Any) -> None:
    users = apps.get_model("accounts", "User").objects
    everyone = list(users.only("username"))
    for user in everyone:
        user.folded_name = normalize("NFKC", normalize("NFKC", user.username).casefold())[:150]
    users.bulk_update(everyone, ["folded_name"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="folded_name",
            field=models.CharField(db_index=True, default="", editable=False, max_length=150),
        ),
        migrations.RunPython(fold_names, migrations.RunPython.noop),
    ]
