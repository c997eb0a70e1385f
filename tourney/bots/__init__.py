"""From what a user types for an AI to a coach that can be put in a match."""
