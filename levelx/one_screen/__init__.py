"""A match that the browser keeps, sealed: against bots, or with people at one screen."""
