"""The table round the board: seats, clocks and events.

`decide` turns a command into events, and `evolve` folds events into a state. Time and the dice
secret are handed in.
"""
