"""Checking a log against the rules, the dice and the clocks."""
