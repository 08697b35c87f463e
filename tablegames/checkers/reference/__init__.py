"""Checkers for someone with the box open."""
