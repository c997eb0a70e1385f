"""`python -m tourney`."""

from tourney.cli.app import main

main()
