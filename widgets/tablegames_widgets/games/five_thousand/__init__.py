"""5000 on the screen."""
