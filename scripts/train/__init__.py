"""Makes the small weights that ship in the package."""
