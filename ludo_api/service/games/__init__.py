"""The use cases of a game. Every change to one is stored by `commit.commit`."""
