"""When a game's reminder is due. Time on a break or in a pause does not count."""

from dataclasses import replace

from facilitator.table.hold import Hold
from facilitator.table.play import Play
from facilitator.table.reply import Reply


class Reminders:
    def __init__(self) -> None:
        self._since: tuple[str, float] | None = None

    def added_to(self, reply: Reply, play: Play, hold: Hold, now: float) -> tuple[Reply, Hold]:
        if hold.paused or hold.on_break:
            self._since = None
            return reply, hold
        reminder = play.reminder()
        if reminder is None or reminder.name in hold.reminded:
            return reply, hold
        if self._since is None or self._since[0] != reminder.name:
            self._since = (reminder.name, now)
        if reply.step is None or now - self._since[1] < reminder.seconds:
            return reply, hold
        reminded = replace(hold, reminded=(*hold.reminded, reminder.name))
        return replace(reply, lines=[reminder.line, *reply.lines]), reminded
