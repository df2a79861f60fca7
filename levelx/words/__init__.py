"""What the table says, in the player's language."""
