"""The table's page. This package runs beside the game; `server` is a process of its own."""
