from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("cardsite", "0002_sign_of_life"),
        ("django_celery_beat", "0019_alter_periodictasks_options"),
    ]

    operations = [
        migrations.CreateModel(
            name="Schedule",
            fields=[],
            options={"proxy": True, "indexes": [], "constraints": []},
            bases=("django_celery_beat.periodictask",),
        )
    ]
