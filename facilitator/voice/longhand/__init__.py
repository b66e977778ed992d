"""What people write short and say in full. Each module's `in_full` takes text and gives text."""
