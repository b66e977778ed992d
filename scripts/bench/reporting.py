"""What the benchmarks of hearing share: running the parts asked for, and printing their tables."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def run_parts(
    parser: ArgumentParser, parts: Sequence[str], new_bench: Callable[[Namespace, Path, Path], object]
) -> None:
    """Each part is a method of the bench, which is given the arguments, the recordings and the model."""
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    shared, model = os.environ.get("FACILITATOR_SHARED"), os.environ.get("FACILITATOR_MODEL")
    if not (shared and model):
        raise SystemExit(
            "Skipped: FACILITATOR_SHARED must name the recordings, and FACILITATOR_MODEL a model."
        )
    bench = new_bench(args, Path(shared), Path(model))
    for part in args.parts or parts:
        getattr(bench, part)()
