"""Poker dice on the screen."""
