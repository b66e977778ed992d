"""Tables that have got some way into a game of Timelines."""

from tests.support.sitting import Sitting

TITLES = ("The science fair", "The lost dog", "The job interview", "The wedding", "The fire")
NAMES = ("Ana", "Ben", "Cy", "Di", "Ed")


def at_the_first_year(players=3, **options):
    table = Sitting("timelines", NAMES[:players], **options)
    table.do("begin")
    for answer in ("Forty", "A woman", "A wardrobe", "Thirty", "Night school", TITLES[0]):
        table.tell(answer)
    return table


def with_regrets(years=(1999, 2004, 2010), **options):
    """One player for each year. Ana is about to choose the year of Jamie one."""
    table = at_the_first_year(len(years), **options)
    for seat, year in enumerate(years):
        if seat:
            table.tell(TITLES[seat])
        table.do(str(year), "yes")
        while "after it" in table.options:
            table.do("after it")
    for seat in range(len(years)):
        table.do("next")
        table.tell(f"Details {seat + 1}")
    table.do("Ana goes first")
    return table


def change(table, event, story="It goes well"):
    """From the start of a turn to the first question about the ripples."""
    if table.phase == "home_year":
        table.do("2020")
    table.do(f"travel to {event}", "next")
    return table.tell(story)


def finish_trip(table):
    table.play_until(lambda: not table.game.travelling)


def timeline(table):
    return [(event["year"], event["primes"]) for event in table.state["timeline"]]


def refuses(table, phrase):
    """What the box says, having changed nothing."""
    before = table.ready(), len(table.table.play.steps)
    said = table.say(phrase)
    assert table.refused
    assert (table.ready(), len(table.table.play.steps)) == before
    return said
