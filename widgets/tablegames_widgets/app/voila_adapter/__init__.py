"""What stands in for parts of Voilà: its cell runner, its template and renderer, its routes and its page handler.

Nothing else imports Voilà. `tests/test_voila_adapter.py` states what this relies on, and fails when that changes.
"""
