"""Tile rummy for someone with the box open: the rules card, the disputes and the odds card."""
