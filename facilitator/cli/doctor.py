"""`facilitator doctor`: tries each part that a game needs, and says how to mend what fails."""

from collections.abc import Callable

from facilitator.cli.native_trials import try_each
from facilitator.core.errors import UserError
from facilitator.core.numbers import counted


def doctor(*, model: str | None, voice: str, microphone: str | None, loudspeaker: str | None) -> int:
    """One plain line for each part, verdict first, so that it reads well aloud."""
    if not _passes("Libraries", lambda: try_each(model)):
        print("Mend that first, and then run this again.")
        return 2
    from facilitator.cli.examination import Examination  # only now, since it loads those libraries

    examination = Examination(model, voice, microphone, loudspeaker)
    checks = {
        "Model": examination.model,
        "Voice": examination.voice,
        "Microphone": examination.microphone,
        "Loudspeaker": examination.loudspeaker,
        "Saves": examination.saves,
    }
    faulty = [part.lower() for part, check in checks.items() if not _passes(part, check)]
    if not {"model", "voice"} & set(faulty) and not _passes("Speed", examination.speed):
        faulty.append("speed")
    if faulty:
        print(f"{counted(len(faulty), 'thing').capitalize()} to mend: {', '.join(faulty)}.")
        return 2
    print("All is well.")
    return 0


def _passes(part: str, check: Callable[[], str]) -> bool:
    try:
        print(f"{part}: good. {check()}", flush=True)
    except UserError as error:
        print(f"{part}: problem. {error}", flush=True)
        return False
    return True
