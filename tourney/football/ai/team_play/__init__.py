"""v1.0: a team that keeps a shape, and a carrier who weighs each option in goals."""
