moves:
  numbered:
    about: picks from the numbered choices that follow two misses
    shown: number two
    say: ["[number|choice|option] {pips:number}"]

commands:
  repeat:
    about: says the last thing again
    say: ["repeat that", "repeat", "say (that|it) again", "what did you say", "pardon"]
  pause:
    about: pauses, as the safe word does
    say: ["pause", "stop the game"]
  stop:
    about: always pauses, after the wake word
    say: ["stop"]
  drill:
    about: pauses the game while each seat tries the safe word
    say: ["test the safe word", "test the pause", "practice pausing"]
  add_word:
    about: "adds a safe word: stop, red light, time out, pineapple or lighthouse"
    shown: also halt on red light
    say: ["also halt on {spare_word}"]
  only_word:
    about: makes one of those the only safe word
    shown: only halt on red light
    say: ["only halt on {spare_word}"]
  record:
    about: starts the recording at once, or starts it over
    say: ["record", "start (recording|over|again)"]
  done:
    about: ends the recording
    say: ["done", "(i'm|we're|all) done", "[i'm] finished", "that's (all|it)"]
  keep_held:
    about: keeps a recording that a pause or an undo cut off
    shown: keep what I had
    say: ["keep what (i|we) had"]
  faster:
    about: speeds the voice up
    say: ["faster", "(speak|talk|go) faster", "speed up"]
  slower:
    about: slows it down
    say: ["slower", "(speak|talk|go) slower", "slow down"]
  louder:
    about: turns it up
    say: ["louder", "speak (up|louder)", "volume up"]
  quieter:
    about: turns it down
    say: ["quieter", "softer", "volume down"]
  say_less:
    about: drops the hints
    say: ["say less", "talk less", "fewer hints"]
  say_more:
    about: gives more hints
    say: ["say more", "talk more", "more hints"]
  quit:
    about: leaves; the game is already saved
    say: ["goodbye", "quit", "exit", "good bye", "save and quit"]

lists:
  spare_word:
    stop: [stop]
    red light: [red light]
    time out: [time out]
    pineapple: [pineapple]
    lighthouse: [lighthouse]
