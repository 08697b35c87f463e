"""The stage, the play table and the exploration, and the parts that they are made of."""
