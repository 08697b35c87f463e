"""A game in play: its seats, its opponents, its coach, and what each screen may see and do."""
