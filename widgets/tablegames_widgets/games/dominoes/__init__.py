"""Dominoes on the screen."""
