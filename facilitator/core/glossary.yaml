# How the phrases here are found in free speech. language/free/glossary.py explains each section.
idioms:
  "yes": ["(mm|m) hmm", "(mm|m)-hmm", "uh huh", "uh-huh"]
cues:
  "pips:pips": ["_", "(a|an|rolled|got|threw|up|on|says|shows) _"]
asks:
  "pips:pips": What did you roll?
also:
  next: [done, carry_on, recite_next]
  roll: [next, "yes"]
