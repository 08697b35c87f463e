"""Backgammon for someone with the box open."""
