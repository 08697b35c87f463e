"""The rules card, the disputes and the odds card of poker dice."""
