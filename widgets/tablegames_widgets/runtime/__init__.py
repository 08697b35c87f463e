"""The one widget, its markup and controls, its host, and the browser's modules."""
