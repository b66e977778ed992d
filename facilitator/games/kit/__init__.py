"""What games share: turns and stand-ins, the table's own dice, endings, and guidance for newcomers."""
