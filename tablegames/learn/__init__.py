"""Attempts at tasks, and the record that a learner builds from them."""
