# How the phrases here are found in free speech. language/free/glossary.py explains each section.
years: [year]
opposites: [tie]
synonyms:
  tie:
    strong: [closely, close, tightly, tight, directly, deeply, solid, intertwined, massively, "(affects|causes|changes|leads to) the other", "(very|really|totally|heavily) (connected|linked|related)"]
    loose: [barely, hardly, tenuous, vaguely, slightly, flimsy, faint, distantly, independent, "not [very|really|that] (connected|linked|related)"]
  pips: {2: [double]}
  nothing: {0: [no overlap]}
  no_or_a: {0: [not a single, not a, zero], 1: [single, an, just the]}
idioms:
  one six and one one: ["(one|1) of (each|both)", "(one|1) (each|apiece)"]
  two sixes and two ones: ["(two|2|a pair|a couple) of each"]
  three sixes and three ones: ["(three|3) of each"]
  two ones: [snake eyes, "double (one|ones)", "[a] pair of ones"]
  two sixes: [boxcars, "double (six|sixes)", "[a] pair of sixes"]
  three sixes: ["(triple|treble) (six|sixes)"]
  three ones: ["(triple|treble) (one|ones)"]
tallies:
  report: {6: sixes, 1: ones}
cues:
  event_number: ["(event|number|scene|regret) [number] _"]
  "pips:own": ["new regret _"]
  "pips:primes": ["prime _"]
  "pips:jamie": ["jamie [number] _"]
  "pips:shared": ["_", "_ (things|shared|in common|elements|links|people)", "(share|count|so|that's) _"]
  nth: ["_ YEAR"]
  "pips:sixes": ["_ (six|sixes)"]
  "pips:ones": ["_ (one|ones)"]
  "no_or_a:sixes": ["_ (six|sixes)", "_ ones or sixes"]
  "no_or_a:ones": ["_ (one|ones)"]
  yes_or_no: ["(and|but) _", "_ $"]
asks:
  <year>: Which year?
  event_number: Which event?
  order: Before it, or after it?
  "pips:shared": How many things are shared?
  "pips:sixes": How many sixes and ones?
also:
  begin: ["yes", next, ready, carry_on, resume]
  another_round: [next, carry_on, resume, begin, keep]
  finish: [end, done]
  none_resolved: ["no", next, done]
  same_links: ["yes"]
  keep: [carry_on, same_links]
  report: [rolled]
discards: [retire, finish, cross_off]
