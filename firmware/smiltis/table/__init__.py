"""What the table has open: its game, its language packs, and the search for words."""
