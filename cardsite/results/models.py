from django.db import models


class Outcome(models.TextChoices):
    BEGUN = "begun"
    HELPED = "helped"  # Won, with a hint or an undo.
    CLEAN = "clean"


class Counter(models.Model):
    """How many first tries at a day's deal came to one outcome. A report changes just one row."""

    game = models.CharField(max_length=20)
    deal = models.CharField(max_length=20)  # Which of the day's, such as "easy".
    day = models.DateField()
    outcome = models.CharField(max_length=6, choices=Outcome)
    moves = models.PositiveSmallIntegerField()  # Of a win, in a game that counts them. Else 0.
    count = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "how everyone did"
        default_permissions = ["view"]
        constraints = [
            models.UniqueConstraint(
                fields=["day", "game", "deal", "outcome", "moves"], name="one_counter"
            )
        ]

    def __str__(self) -> str:
        return f"{self.day} {self.game} {self.deal} {self.outcome}"


class Ticket(models.Model):
    """Leave to add one to any counter. It is only a number, and is deleted when it is used."""

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return str(self.pk)
