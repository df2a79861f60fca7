import django.db.models.deletion
from django.db import migrations, models

import cardsite.content.models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Notice",
            fields=[],
            options={
                "proxy": True,
                "default_permissions": [],
                "indexes": [],
                "constraints": [],
            },
            bases=("content.entry",),
        ),
        migrations.CreateModel(
            name="Page",
            fields=[],
            options={
                "proxy": True,
                "default_permissions": [],
                "indexes": [],
                "constraints": [],
            },
            bases=("content.entry",),
        ),
        migrations.CreateModel(
            name="PrivacySection",
            fields=[],
            options={
                "proxy": True,
                "default_permissions": [],
                "indexes": [],
                "constraints": [],
            },
            bases=("content.entry",),
        ),
        migrations.AddField(
            model_name="entry",
            name="date",
            field=models.DateField(
                blank=True, help_text="It shows from this day on, by UTC.", null=True
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="language",
            field=models.CharField(
                choices=cardsite.content.models.language_choices,
                default=cardsite.content.models.own_language,
                max_length=15,
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="last_day",
            field=models.DateField(blank=True, help_text="If empty, it stays up.", null=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="seed",
            field=models.CharField(blank=True, editable=False, max_length=200),
        ),
        migrations.AddField(
            model_name="entry",
            name="seeded_digest",
            field=models.CharField(blank=True, editable=False, max_length=16),
        ),
        migrations.AddField(
            model_name="entry",
            name="seeded_order",
            field=models.PositiveSmallIntegerField(editable=False, null=True),
        ),
        migrations.AlterField(
            model_name="entry",
            name="body",
            field=models.TextField(
                help_text="Markdown, with tables. HTML is shown as text, and {site_name} as the name.",
                max_length=20000,
                verbose_name="text",
            ),
        ),
        migrations.AlterField(
            model_name="entry",
            name="game",
            field=models.CharField(choices=cardsite.content.models.game_choices, max_length=30),
        ),
        migrations.AlterField(
            model_name="entry",
            name="order",
            field=models.PositiveSmallIntegerField(
                default=100, help_text="Lower numbers come first."
            ),
        ),
        migrations.AlterField(
            model_name="entry",
            name="published",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="entry",
            name="section",
            field=models.CharField(
                choices=[("rules", "Rules"), ("tips", "Tips"), ("faq", "FAQ")], max_length=10
            ),
        ),
        migrations.AlterField(
            model_name="entry",
            name="slug",
            field=models.SlugField(help_text="Its name in links to it.", max_length=80),
        ),
        migrations.AlterField(
            model_name="entry",
            name="title",
            field=models.CharField(max_length=200),
        ),
        migrations.CreateModel(
            name="Translation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=200)),
                (
                    "body",
                    models.TextField(
                        help_text="Markdown, with tables. HTML is shown as text, and {site_name} as the name.",
                        max_length=20000,
                        verbose_name="text",
                    ),
                ),
                (
                    "language",
                    models.CharField(
                        choices=cardsite.content.models.language_choices,
                        default=cardsite.content.models.own_language,
                        max_length=15,
                    ),
                ),
                ("seeded_digest", models.CharField(blank=True, editable=False, max_length=16)),
                ("original_digest", models.CharField(max_length=16)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="translations",
                        to="content.entry",
                    ),
                ),
            ],
            options={
                "default_permissions": [],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("entry", "language"), name="one_text_a_language"
                    )
                ],
            },
        ),
    ]
