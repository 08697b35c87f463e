"""Tables at which each player has a screen: gathering, playing and watching."""
