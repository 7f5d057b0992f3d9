"""Where house players are measured and trained. The server needs none of it."""
