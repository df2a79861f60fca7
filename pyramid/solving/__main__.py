"""Compiles whatever the solver's cache lacks."""

from pyramid.solving import run_each_search
from solver import caching

if __name__ == "__main__":
    run_each_search()
    caching.note_contents()
