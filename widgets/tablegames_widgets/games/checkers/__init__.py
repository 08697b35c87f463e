"""Checkers on the screen."""
