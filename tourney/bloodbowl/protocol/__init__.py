"""Questions and answers as JSON, for coaches in other processes. See docs/bloodbowl-bots.md."""
