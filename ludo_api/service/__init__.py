"""The use cases. Every change to a game goes through `changes.commit`."""
