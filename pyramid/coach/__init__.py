"""What the solver can tell a player about a game: hints, its review, and why it was lost."""
