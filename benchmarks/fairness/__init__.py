"""What one account, doing its worst within the default limits, does to everybody else."""
