"""The routes: one Blueprint for each noun."""
