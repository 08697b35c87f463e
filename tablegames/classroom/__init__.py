"""A class's file, and the results that reach it as trials, codes and tallies."""

from tablegames.classroom.tallies import read_tallies

__all__ = ["read_tallies"]
