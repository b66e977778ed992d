"""The Pi's installer, and the test that boots what it installs."""
