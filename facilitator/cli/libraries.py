"""What to tell somebody whose computer lacks a library, or cannot load one."""

import sys

AGAIN = "In a checkout, scripts/play setup tries to install it, and says why if it cannot."
_VISUAL_C = (
    "Install the latest Microsoft Visual C++ Redistributable, "
    "from https://aka.ms/vs/17/release/vc_redist.x64.exe, and run this again."
)


def trouble(error: Exception) -> str | None:
    """None for an error of any other kind."""
    if isinstance(error, ImportError) and (error.name or "").startswith("facilitator"):
        return None
    if isinstance(error, ModuleNotFoundError):
        return f"The Python package {str(error.name).partition('.')[0]} is not installed. {AGAIN}"
    if not (isinstance(error, ImportError) or "cannot load library" in str(error)):  # cffi's is an OSError
        return None
    cause = str(error).strip().rpartition("\n")[2].rstrip(".")  # numpy puts a page of advice first
    mend = _VISUAL_C if sys.platform == "win32" else "Install what it names, or install Facilitator afresh."
    return f"A library would not load: {cause}. {mend}"
