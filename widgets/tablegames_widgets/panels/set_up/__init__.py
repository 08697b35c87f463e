"""Setting up any position on a board."""
