"""Story games by voice. The modules are internal: docs/interface.md lists what programs may rely on."""

import os

# onnxruntime reports to Microsoft unless it finds this when imported. Child processes inherit it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
