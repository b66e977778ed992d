"""What a person's wording for a recording may not be."""

from facilitator.core.errors import UserError
from facilitator.core.lines import Seat, line
from facilitator.core.seating import Seating
from facilitator.host.wording import Wordsmith
from facilitator.table.players import name_fault


def check_correction(story: int, text: str, seats: Seating, smith: Wordsmith) -> None:
    """A recorded name must stay one that its player could have typed. Raises UserError."""
    for player in seats:
        if story in (player.clip, *player.earlier_clips):
            others = [smith.text(line(Seat(other.seat))) for other in seats if other is not player]
            if fault := name_fault(text, others, player.seat):
                raise UserError(fault)
