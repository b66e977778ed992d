# How the phrases here are found in free speech. language/free/glossary.py explains each section.
synonyms:
  player: {1: [first player], 2: [second player], 3: [third player], 4: [fourth player], 5: [fifth player]}
idioms:
  two of us: ["(pair|both) of us", "a duo"]
  three of us: ["(a|the) trio", "a threesome"]
  four of us: ["a (quartet|foursome)"]
  six: [half a dozen]
cues:
  "pips:count": ["_", "_ (of us|players|people|in total|altogether)", "(so|makes|leaves|down to) [it's|that's|just|only] _"]
  "player:stand_in": ["_ (will|can|is|plays|play|covers|cover|takes|take|stands|stand|subs|fills|to|gonna|going)", "_ (for|instead)"]
  "player:player": ["_", "for _"]
  saved: ["(game|number) _"]
  many: ["(note|card|event|answer) [number] _"]
asks:
  "pips:count": How many are playing?
  player: Which player?
  "player:stand_in": Who takes their turns?
  game: Which game?
  choice: Which option?
also:
  resume: [carry_on, next, begin, reconvene]
  carry_on: [resume, next, ready]
  ready: [resume, carry_on]
names: [player, game]
acts:
  [undo, skip, note, keep_out, add_to, record_again, erase, add_player, away, stand_in, back, take_break, end, choose,
   rename, switch_game]
answers: [about, started]
discards: [undo, skip, erase, record_again, end, go_back, switch_game, new_game]
