"""From a run's stored rows to what a user reads."""
