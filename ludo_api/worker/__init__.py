"""What happens with nobody asking. Any number of workers may run, and any may die."""
