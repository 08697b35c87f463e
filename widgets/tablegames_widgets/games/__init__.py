"""Each game's drawing, taps, pictures for its explorations, and worksheet."""
