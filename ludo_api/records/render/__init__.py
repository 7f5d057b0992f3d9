"""Drawing a moment of a game, as a picture or in a terminal."""
