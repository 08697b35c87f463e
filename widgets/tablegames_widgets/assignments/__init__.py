"""Assignments on screen: answering one, doing it at home, and putting one together."""
