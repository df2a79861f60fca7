"""Backups: the database and the generated key in one file, the same for both databases."""
