"""What people mean when they use their own words. docs/understanding.md has the outline."""
