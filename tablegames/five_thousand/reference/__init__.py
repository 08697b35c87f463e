"""The rules card, the disputes and the odds card of 5000."""
