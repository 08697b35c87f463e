"""A class's file, and the results that reach it as trials, codes and tallies."""
