from django.contrib.auth.hashers import PBKDF2PasswordHasher

from cardsite.web.waits.database import give_back_connection
from cardsite.web.waits.shares import HASHING


class Hasher(PBKDF2PasswordHasher):
    """Django's own hash, one at a time in each process."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        give_back_connection()
        with HASHING:
            return super().encode(password, salt, iterations)
