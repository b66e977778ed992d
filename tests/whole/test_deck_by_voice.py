"""An added game, from the lobby to its end, in synthetic voices and with the real recogniser."""

import json

import soundfile

from facilitator.catalogue.adding import add
from facilitator.cli.main import main
from facilitator.importing.decks.reader import read_deck
from tests.support import needs
from tests.support.decks import written
from tests.support.program import of_type, run
from tests.support.table_by_voice import play_by_voice, write_recording


def test_a_published_game_whose_title_the_recogniser_lacks(tmp_path, model):
    add(read_deck(needs.shared("decks", "clash-at-ikara.csv")).deck)
    assert not model.knows("ikara")
    phrases = ["play number five", "begin", "skip the instructions", "pass", "drop this card", "next act"]
    phrases += ["end the game", "yes", "next", "next", "next"]
    flags = ("--players", "Ana,Ben", "--seed", 1)
    spoken = play_by_voice(tmp_path, flags, phrases)
    typed = run(*flags, "--text", "--json", typed="\n".join(phrases)).stdout.splitlines()
    assert of_type(spoken, "event") == of_type(map(json.loads, typed), "event")
    assert of_type(spoken, "ready")[-1]["state"].items() >= {"game": "clash-at-ikara", "over": True}.items()


def test_the_box_does_not_obey_a_card_that_it_hears_itself_read(tmp_path, capsys):
    needs.model_folder()
    card = "Somebody shouts, pause the game. What was the safe word? Facilitator, undo."
    add(read_deck(written(tmp_path, [["Prompt"], [card]])).deck)
    play = ("play", "game", "--players", "Ana,Ben", "--voice", "pyttsx3", "--json", "--audio-in")
    played = tmp_path / "played.wav"
    table = run(*play, write_recording(tmp_path / "table.wav", ["begin", 9]), "--audio-out", played)
    assert card in table.stdout and '"paused": true' not in table.stdout
    sound, rate = soundfile.read(played)
    soundfile.write(room := tmp_path / "room.wav", [*[0.0] * (rate // 20), *sound * 0.4], rate)
    main(["listen", str(room), "--json"])
    assert "safe_word" in capsys.readouterr().out  # as if a player had said it
    main(["listen", str(room), "--json", "--played", str(played)])
    assert capsys.readouterr().out == ""
