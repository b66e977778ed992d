"""What games share: turns and stand-ins, the table's own dice, and endings."""
