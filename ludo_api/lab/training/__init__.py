"""Teaching the evaluator by self-play. Everything here is compiled by Numba, or calls what is."""
