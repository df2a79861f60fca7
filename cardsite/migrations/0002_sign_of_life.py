from django.db import migrations, models


class Migration(migrations.Migration):
    """The model changes its app, and its table stays as Pyramid's first migration made it."""

    dependencies = [("cardsite", "0001_initial"), ("pyramid", "0002_sign_of_life")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="SignOfLife",
                    fields=[
                        (
                            "process",
                            models.CharField(max_length=10, primary_key=True, serialize=False),
                        ),
                        ("seen_at", models.DateTimeField()),
                    ],
                    options={"db_table": "pyramid_signoflife", "default_permissions": []},
                )
            ]
        )
    ]
