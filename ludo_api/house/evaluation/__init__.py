"""Judging a position: its features, the networks and the chances that they give."""
