"""Charts, drawn by matplotlib and set in the page."""
