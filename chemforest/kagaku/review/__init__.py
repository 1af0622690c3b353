"""Looking back on a player's moves, each judged from the view that they had when they made it."""
