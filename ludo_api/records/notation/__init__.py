"""The notation: a game as text that a person can read aloud and type. See docs/records.md."""
