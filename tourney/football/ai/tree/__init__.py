"""v0.1 to v0.4: one behaviour tree, and what each version adds to its leaves."""
