"""What a coach may know: the pitch, the teams, the questions and which answers are legal."""
