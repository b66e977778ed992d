from tests.games.palimpsest.tables import Park, everyone_in


def arrived(**options):
    """The stack is 1 2 6 3 4 5, and Green's read-through has begun."""
    park = Park(**options)
    park.use("green", "arrive after card two, subtly")
    return park


def cues(park):
    return list(dict.fromkeys(line.cue for line in park.reply.lines if line.cue))


def test_the_read_through_starts_at_the_change_leaves_gaps_and_rolls_nothing():
    park = arrived()
    assert [line.cue for line in park.reply.lines if line.gap] == [6, 3, 4, 5]
    assert not park.named("turn_roll")
    assert cues(arrived(read_through="whole")) == [1, 2, 6, 3, 4, 5]


def test_breaking_in_names_the_card_and_then_carries_on():
    park = arrived()
    said = park.do("edit this card", cue=3)
    assert "keep at least one old detail" in said
    assert "Card three." in said
    park.tell("They whisper.")
    assert cues(park) == [4, 5]
    assert park.do("flip this card", cue=4) == "Flip card four?"
    assert park.disruption == 1
    park.do("yes")
    assert (park.disruption, cues(park)) == (2, [5])
    assert "old detail" not in park.do("edit card five")


def test_this_card_needs_a_card_to_have_been_read():
    assert "Which card" in arrived().refuses("edit this card")


def test_other_interruptions_keep_the_place():
    park = arrived()
    park.do("add a fact", cue=4)
    park.tell("Cortez is a chemist.")
    assert cues(park) == [4, 5]
    park.do("keep reading", cue=5)
    assert cues(park) == [5]
    park.change("edit card three")


def test_an_ordinary_turn_with_one_edit_takes_three_commands():
    park = Park()
    park.do("arrive after card two, subtly")
    park.tell("Behind the tree.")
    park.do("edit this card", cue=4)
    park.tell("Cortez keeps the package.")
    park.do("roll")
    assert park.state["turn"] == "Ben"
    assert len(park.named("card_edited")) == 1


def test_changes_go_downstream_in_one_pass_but_undo_goes_back():
    park = arrived()
    assert "only go downstream" in park.refuses("edit card two")
    park.change("edit card four")
    assert "Card five is still open" in park.refuses("flip card three")
    park.do("undo", "undo", "flip card three")


def test_the_old_version_is_kept():
    park = arrived()
    park.change("edit card five", "Cortez walks home.")
    assert "Cortez walks home." in park.do("read card five")
    assert "crash" not in park.said
    assert "dies in the crash" in park.do("what is crossed out on card five")
    assert "Edited: card five" in park.do("what changed")


def test_a_face_down_card_is_never_read_and_restoring_it_is_free():
    park = arrived()
    park.change("edit card five", "The crash is worse.")
    park.do("flip card five", "I rolled a two")
    for question in ("read the stack", "read card five", "play card five", "recap", "read the lost versions"):
        assert "Card five is face down" in park.do(question)
        assert "crash" not in park.said
    park.use("paladin", "arrive after card one, subtly")
    assert "restore card five" in park.refuses("edit card five")
    park.do("restore card five")
    assert park.disruption == 2
    assert all(card["face_up"] for card in park.state["stack"])


def test_a_face_down_arrival_makes_nobody_present():
    park = everyone_in().play("green", "assess after card three")
    park.use("paladin", "send a copy of an object after card one")
    assert "But Green one isn't here" in park.do("flip card six")
    park.do("I rolled a two")
    assert "has to be in the scene" in park.refuses("use force", "green")


def test_the_read_through_points_out_the_dead_once():
    park = everyone_in()
    park.use("green", "kill Cortez after card eight, obviously")
    assert park.said.count("But Cortez is dead by now") == 1


def test_a_full_card_can_only_be_flipped_and_the_limit_is_a_setting():
    park = arrived()
    for _ in range(3):
        park.change("edit card four")
    assert "now it's full" in park.said
    assert "still flip it" in park.refuses("edit card four")
    park.do("allow five edits")
    park.change("edit card four")
    park.do("allow three edits", "flip card four")


def test_each_edit_can_draw_one_objection_and_stands():
    park = arrived()
    assert "no edit" in park.refuses("objection")
    park.change("edit card three", "They embrace.")
    park.change("edit card four")
    park.do("I object", "object to card three")
    assert park.disruption == 3
    assert "has had its objection" in park.refuses("objection")
    assert "They embrace." in park.do("read card three")


def test_another_players_character_needs_their_yes_or_their_version():
    park = everyone_in()
    park.use("green", "overpower Cortez after card six")
    assert "Ben, say" in park.do("edit card seven")
    assert not park.expects_story
    park.do("yes")
    park.tell()
    assert "Cy, give your own version" in park.do("edit card eight", "my own version")
    park.tell()
    assert "Ben, say" in park.do("edit card three for Paladin")
    assert [edit["character"] for edit in park.named("card_edited")] == ["green", "stormwell"]


def test_an_absent_player_cannot_agree():
    park = everyone_in()
    park.use("green", "overpower Cortez after card six")
    park.do("edit card seven", "Ben is away")
    assert "who is away" in park.refuses("edit card seven")
    assert "Cy, for Ben" in park.do("Cy plays for Ben", "edit card seven")


def test_skipping_an_edit_or_the_reading_changes_and_rolls_nothing():
    park = arrived()
    events = list(park.events)
    park.do("edit card four", "skip this", "skip this")
    assert park.events == events
    assert not cues(park)


def test_erasing_takes_every_version_of_an_opening_card():
    park = Park()
    park.turn_of("paladin").do("infer about card five")
    park.tell("The crash was arranged.")
    park.do("I rolled a one")
    park.use("green", "arrive after card four, subtly")
    park.change("edit card five", "A worse crash.")
    assert "crash" not in park.do("erase the crash")
    park.do("yes")
    assert not any("crash" in told.text for told in park.stories.values())
    park.do("record card five again")
    park.tell("Cortez vanishes.")
    assert "Cortez vanishes." in park.do("read card five")


def test_facts_and_the_prologue_grow_without_losing_a_half_made_move():
    park = Park()
    park.do("arrive", "after card one")
    waiting = park.ready()
    for move, text in (("add a fact", "They are twins."), ("add to the prologue", "It is Leeds.")):
        park.do(move)
        park.tell(text)
        assert park.ready() == waiting
    assert park.do("read the facts") == "Fact one: They are twins."
    assert park.do("read the prologue").endswith("It is Leeds.")
    assert "never change" in park.refuses("edit fact one")


def test_the_table_keeps_the_cast_up_to_date():
    park = Park()
    park.do("add a bystander")
    park.tell("the jogger")
    park.do("person three arrives at card two", "person three dies at card four")
    assert park.do("who is here at card one") == "At card one: Cortez."
    assert "Cortez, Samuelson, and person three (the jogger)" in park.do("who is here at card three")
    assert "Leaving: Samuelson. Dead: person three" in park.do("who is here at card four")
