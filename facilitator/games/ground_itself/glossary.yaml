# How the phrases here are found in free speech. language/free/glossary.py explains each section.
synonyms:
  direction:
    forward: [ahead, "[the] future", later, onward, onwards]
    backward: ["[the] past", earlier, rewind]
  court: {11: [knave]}
  rank: {2: [deuce], 11: [knave]}
  situation:
    story: [story, tale, storyteller]
    party: [party, celebration, festival, feast]
    discovery: [discovery, discover]
    omen: [omen, portent]
    frame: [frame]
  face:
    jack of clubs: [history]
    queen of clubs: [finest]
    jack of hearts: [inhabitants, "(who|what) lives", lives there]
    queen of hearts: [oldest]
    king of hearts: [myths]
    jack of diamonds: [name]
    queen of diamonds: [wealth]
    king of spades: [rivals]
  ten:
    ease: [easy]
cues:
  "pips:second": ["(and|then) [a|an] _"]
  rank: ["_", "_ of"]
asks:
  rank: Which card?
  suit: Which suit?
  court: Jack, queen or king?
  face: Which card?
  ten: Which question?
  direction: Forward, or backward?
  situation: A story, a party, a discovery, an omen, or leaving the frame?
also:
  begin: ["yes", next, ready, carry_on, resume]
  keep: ["yes", next, same_name, begin]
  roll_again: ["no", roll]
  reconvene: [next, "yes", ready, carry_on, resume, begin]
  same_name: [keep]
discards: [move_on, established]
