"""The probability course on the screen."""
