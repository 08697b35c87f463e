"""Tile rummy on the screen."""
