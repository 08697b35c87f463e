"""Backgammon on the screen."""
