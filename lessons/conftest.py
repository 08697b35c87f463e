def pytest_collectstart(collector):
    """nbval compares each output's text, which changes when its picture does. The stored pictures are PNG."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "image/svg+xml", "stderr")
