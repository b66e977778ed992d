"""Every game that can be played here: those that come with the box, and those added from a file."""
