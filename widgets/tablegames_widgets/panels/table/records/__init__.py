"""The play table's way in and out for other programs' records and positions."""
