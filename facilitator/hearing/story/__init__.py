"""What is kept in the players' own voices."""
