from django.db import migrations


class Migration(migrations.Migration):
    """The site takes the model over, with its table."""

    dependencies = [("pyramid", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("SignOfLife")])
    ]
