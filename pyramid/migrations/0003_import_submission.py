from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("pyramid", "0002_sign_of_life"),
    ]

    operations = [
        migrations.AddField(
            model_name="job",
            name="submission",
            field=models.CharField(
                blank=True, editable=False, max_length=64, null=True, unique=True
            ),
        ),
    ]
