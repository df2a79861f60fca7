"""The rules of Level X. They are pure Python, and know nothing of Django or of bots."""
