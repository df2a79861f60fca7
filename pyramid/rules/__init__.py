"""Pyramid's rules and notation. Nothing here uses Django."""
