"""Solver jobs: what each kind does, and how workers share them and survive crashes."""
