"""The kinds of exercise, a module for each unit. `KINDS` gives a unit's order."""
