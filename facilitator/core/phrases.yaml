moves:
  "yes":
    about: agrees
    say: ["yes", "yeah", "yep", "yes please", "correct", "that's right", "yes it is", "yes we do"]
  "no":
    about: declines
    say: ["no", "nope", "no thanks", "no thank you", "that's wrong", "not yet", "cancel", "never mind"]
  next:
    about: goes on when you have finished talking
    say: ["next", "next (turn|player|question|one)", "go on", "[i'm|we're] (done|finished)"]
  roll:
    about: has the box roll
    say: ["roll", "roll (it|for me|for us)", "roll the (die|dice)"]
  rolled:
    about: reports your own die
    shown: I rolled a four
    say: ["[i|we] (rolled|got) [a|an] {pips}", "[it's] [a|an] {pips}"]

lists:
  # More than a die shows, so that a seven is corrected and not mistaken for a six.
  pips: {range: [0, 20]}
