"""How each house player chooses a move."""
