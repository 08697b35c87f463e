"""Hold'em on the screen."""
