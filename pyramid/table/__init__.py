"""A game as the player sees and hears it."""
