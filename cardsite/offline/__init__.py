"""The site with no connection, and on a home screen. docs/offline.md describes it."""
