"""A match that the server keeps, for people in different places."""
