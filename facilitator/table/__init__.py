"""What every game shares: players, pause, undo and help."""
