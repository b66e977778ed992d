"""The entry point. It stays light, since a supervisor may live in this process for hours."""

import os
import sys
from collections.abc import Sequence

from facilitator.cli import libraries, supervisor
from facilitator.core.errors import UserError


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the sums are tiny, and idle threads spin
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        if supervisor.wanted(arguments):
            return supervisor.supervise(arguments)
        from facilitator.cli.arguments import parse

        options = parse(arguments)
        return int(options.run(options) or 0)
    except UserError as error:
        print(f"facilitator: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 0  # every step is already saved
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (ImportError, OSError) as error:
        if not (trouble := libraries.trouble(error)):
            raise
        print(f"facilitator: {trouble}", file=sys.stderr)
        return 2
