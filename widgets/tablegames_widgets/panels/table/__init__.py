"""The play table, and the parts that it is made of."""
