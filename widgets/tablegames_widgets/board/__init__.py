"""What every game's board is drawn with, and what it must supply."""
