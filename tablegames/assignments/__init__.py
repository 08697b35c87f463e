"""Work that a teacher sets: its questions, one pupil's answers to them, and the files that carry both."""
