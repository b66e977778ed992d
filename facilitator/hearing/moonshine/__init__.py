"""The only folder that knows Moonshine."""
