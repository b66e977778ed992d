"""What is said to the box: after the wake word, or in answer to a question."""
