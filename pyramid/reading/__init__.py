"""Deals as people type and save them."""
