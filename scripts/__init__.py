"""Tools for working on the project. None is installed with it."""

import facilitator  # noqa: F401 - turns onnxruntime's telemetry off
