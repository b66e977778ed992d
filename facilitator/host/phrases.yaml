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
  distress:
    about: pauses, as any sign of distress does
    shown: I'm not comfortable with this
    say:
      - "[<i_am>] [<very>] (not [<very>] comfortable|uncomfortable) [with <this>|here|any more|anymore]"
      - "<i_am> [<very>] not [feeling] (okay|ok|safe) [with <this>|here]"
      - "i [<very>] (don't|do not) feel (safe|comfortable|okay|ok) [with <this>|here]"
      - "i feel [<very>] (uncomfortable|unsafe)"
      - "i [<very>] (don't|do not) like (this|where this is going)"
      - "(<this> is|it's|that's) [getting] [<very>] (too much [for me]|upsetting me|making me uncomfortable)"
      - "<this> makes me [<very>] uncomfortable"
      - "i (can't|cannot) (do|handle|take) this [any more|anymore]"
      - "(please|can we|could we|can we please|let's|i need to|we need to|i want to|we have to) (stop|pause) [this|it|now|here]"
      - "stop (please|it|this|now|stop|stop stop) [please]"
      - "make it stop"
      - "[(i|i'm) (tap|tapping|use|using|play|playing)|tap|use] [the] x card [this|that|on <this>]"
  drill:
    about: pauses the game while each seat tries the safe word
    say: ["test the safe word", "test the pause", "practice pausing"]
  add_word:
    about: "adds a safe word: stop, red light, time out, pineapple, mango or lighthouse, or any that is typed"
    shown: also halt on red light
    say: ["also halt on {spare_word}", "also halt on {anything:spare_word}"]
  only_word:
    about: makes one of those the only safe word
    shown: only halt on red light
    say: ["only halt on {spare_word}", "only halt on {anything:spare_word}"]
  record:
    about: starts the recording at once, or starts it over
    say: ["record", "start (recording|over|again)"]
  done:
    about: ends the recording
    say: ["done", "(i'm|we're|all) done", "[i'm] finished", "that's (all|it)"]
  keep_held:
    about: keeps story that a pause or an undo cut off, or brings back what a mend replaced
    shown: keep what I had
    say: ["keep what (i|we) had"]
  recite:
    about: tells the whole story, in the players' voices
    say: ["read us our story", "(read|tell|play) [me|us] (our|the) [whole] story [back|from the start|from the beginning]"]
  recite_on:
    about: carries on with that, after an interruption
    say: ["carry on with our story", "(carry on|continue|go on) [reading|with] (our|the) story", "keep reading our story"]
  recite_next:
    about: skips a passage of it
    say: ["skip ahead", "next (part|passage)"]
  recite_back:
    about: goes back a passage
    say: ["skip back", "previous (part|passage)"]
  recite_stop:
    about: ends the reading
    say: ["enough reading", "that's enough [reading]"]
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

rules:
  i_am: (i'm|i am|we're|we are)
  very: (really|very|so|a bit|a little)
  this: (this|that) [scene|topic|question]

lists:
  spare_word:
    stop: [stop]
    red light: [red light]
    time out: [time out]
    pineapple: [pineapple]
    mango: [mango]
    lighthouse: [lighthouse]
