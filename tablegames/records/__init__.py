"""Game records in the formats that other programs use: PDN, MAT and PHH."""

from tablegames.records.files import read_file, read_games, read_text, reading
from tablegames.records.formats import format_of, read_position, write_game

__all__ = ["format_of", "read_file", "read_games", "read_position", "read_text", "reading", "write_game"]
