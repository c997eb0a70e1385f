"""Playing a run: the schedule, the workers and their supervision."""
