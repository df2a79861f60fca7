from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    """An operator, or a player who chose to keep progress in step across devices."""
