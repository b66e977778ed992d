"""Small saves, made through the store alone."""

from facilitator.store import shelf
from facilitator.store.stories import Told

SECRET = b"Quetzalcoatl"


def shelve(order=1, **facts):
    def fill(save):
        summary = {"players": ["Ana", "Ben"], "over": False}
        save.set_facts({"game": {"id": "timelines", "seed": 1}, "order": order, "summary": summary} | facts)
        for number in range(3):
            save.add_step({"number": number})
        save.add_story(1, Told(SECRET.decode(), recorded=True), SECRET * 5000)

    opened = shelf.create("timelines", fill)
    opened.close()
    return shelf.saves_folder() / f"{opened.save.name}.sqlite"


def spoil(path, at=0, new=b"damage"):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(new)
