"""What a seat can ask of a match, and the board that a viewer sees."""
