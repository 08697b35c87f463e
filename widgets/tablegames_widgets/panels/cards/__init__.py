"""The two cards for someone with the box open."""
