"""What each step is given and returns. Declarations only."""
