"""Which days are open, and the months of an archive."""
