"""What a screenless Raspberry Pi adds: a button, a light, USB sticks, a sound check and a watchdog."""
