"""Each level's 400 slots and its reserve, and every change that is made to them."""
