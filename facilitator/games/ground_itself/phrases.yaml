moves:
  begin:
    about: ends the introduction
    say: ["begin", "let's (begin|start|play|go)", "start [the game]", "we're ready"]
  next:
    about: ends a turn or a shared question, and goes on
    say: ["next", "next card", "draw [a|the next|another] card"]
  roll:
    about: has the box roll, for the unit of time or for a gap
    say: ["roll the gap", "roll for (time|the gap)"]
  rolled:
    about: reports your own die; with variable spans, one die or both
    shown: I rolled a four
    say: ["(i|we) rolled [a|an] {pips} and [a|an] {pips:second}"]
  keep:
    about: keeps the unit of time
    say: ["keep it", "keep that", "we'll keep it"]
  roll_again:
    about: rolls for another unit of time
    say: ["roll again", "(re roll|reroll) [it]", "roll it again"]
  any_card:
    about: plays one of your face cards at random
    say: ["any card", "[play] (any|a random) card", "play a card", "[pick one] at random", "surprise me"]
  play:
    about: plays a face card, by its topic or its name
    shown: choose the past
    say: ["[<take>] {face}", "[<take>|[i] play] [the] {court:rank} of {suit}"]
  established:
    about: ends the face cards early
    say: ["the place is established", "(it's|our place is|the world is) established", "we know enough"]
  drew:
    about: reports a card from your own deck, and begins that turn
    shown: I drew the seven of hearts
    say: ["[i drew|i got|i have|it's] [the|a|an] {rank} of {suit}"]
  focus:
    about: "trades your card for a focused situation: tell a story, throw a party, discover something, see an omen or leave the frame"
    shown: tell a story
    say: ["[i|i'll|let's|i want to] {situation}"]
  move_on:
    about: trades your card for nothing, and passes the turn
    say: ["move on", "[i] pass", "(i'll|let's) move on"]
  pick:
    about: picks a ten's question by its title
    shown: choose the victory
    say: ["[<take>] {ten}"]
  travel:
    about: crosses the gap, forward or backward
    shown: go forward
    say: ["[go|let's go|we go] {direction} [in time]"]
  reconvene:
    about: goes on after a gap
    say: ["carry on", "continue", "we're (ready|back)"]
  same_name:
    about: keeps the place's name for the new cycle
    say: ["same name", "[it has|it's] the same name", "keep the name"]
  new_name:
    about: records another
    say: ["new name", "[it has] a new name", "(change|rename) the (name|place)"]

commands:
  how_to_play:
    about: gives the rules in brief
    shown: how do we play
    say: ["[tell (me|us)|explain] how (do we|do i|do you|to) play [this|this game]", "[read|tell (me|us)] the rules", "how does (this|the) game work"]
  preview:
    about: reads a face card's or a ten's question, without choosing it
    shown: explain the garden
    say:
      - "(explain|hear|tell (me|us) about|(read|what is|what's) the question (for|about)) <question>"
      - "what does <question> ask"
  tens:
    about: counts the tens
    say: ["how many tens", "how many tens (are left|so far|have we had|have we drawn)"]
  when:
    about: gives the distance from the first cycle
    say: ["when are we", "how (far have we come|much time has passed)"]
  advice:
    about: gives advice on style
    say: ["give us advice", "give (me|us) some advice", "[any] advice [on style]"]

rules:
  take: (choose|pick|i choose|i pick|i'll take)
  question: ({face}|{ten}|[the] {court:rank} of {suit})

spellings:
  pentacles: ["pinnacles", "tentacles"]
  reroll: ["re roll"]

lists:
  suit:
    clubs: [clubs, wands]
    hearts: [hearts, cups]
    diamonds: [diamonds, pentacles, coins]
    spades: [spades, swords]
  court: {11: [jack, knight], 12: [queen], 13: [king]}
  rank:
    1: [ace, one]
    2: [two]
    3: [three]
    4: [four]
    5: [five]
    6: [six]
    7: [seven]
    8: [eight]
    9: [nine]
    10: [ten]
    11: [jack, knight]
    12: [queen]
    13: [king]
  face:
    jack of clubs: ["[the] past"]
    queen of clubs: ["[its|it's|the] finest hour"]
    king of clubs: ["[the] future"]
    jack of hearts: ["(what|who) lives here"]
    queen of hearts: ["[the] oldest thing"]
    king of hearts: ["[the] legends"]
    jack of diamonds: ["(its|the) name"]
    queen of diamonds: ["[the] riches"]
    king of diamonds: ["[the] power"]
    jack of spades: ["[the] dangers"]
    queen of spades: ["[the] tragedy"]
    king of spades: ["[the] rivalry"]
  situation:
    story: ["tell a story"]
    party: ["(throw|have) a party"]
    discovery: ["discover something", "make a discovery"]
    omen: ["see an omen"]
    frame: ["leave the frame"]
  ten:
    garden: ["[the] (garden|gardens)"]
    victory: ["[the] victory"]
    loss: ["[the] loss"]
    death: ["[the] death"]
    storm: ["before the storm", "[the] storm"]
    ease: ["[the] easy day"]
  direction:
    forward: ["forward", "forwards"]
    backward: ["backward", "backwards", "back"]

options:
  cards:
    about: whose cards are drawn
    default: box
    choices:
      table: ["use our own cards", "use (real|my own|our) cards", "use (our own|a real|my own) deck"]
      box: ["use your cards", "use the box's cards", "use your deck"]
  tarot:
    about: name the cards as a tarot deck does
    default: "off"
    choices:
      "on": ["use tarot names", "use (tarot|a tarot deck|tarot cards)"]
      "off": ["use ordinary names", "use (ordinary|playing) cards"]
  variable_spans:
    about: roll a new unit of time for every gap
    default: "off"
    choices:
      "on": ["use variable spans", "use variable time [spans]"]
      "off": ["use one unit of time", "use fixed spans"]
  uninhabited:
    about: play a place where nobody lives
    default: "off"
    choices:
      "on": ["nobody lives here", "no one lives here", "the place has no inhabitants"]
      "off": ["people live here", "the place has inhabitants"]
  spaced_tens:
    about: space the tens out, so that no cycle is empty
    default: "off"
    choices:
      "on": ["space out the tens", "space the tens [out]"]
      "off": ["shuffle the tens in", "use an honest shuffle"]

topics:
  game:
    names: ["the rules", "rules", "game", "ground itself"]
    text: >-
      We invent one place. Then you take turns: I draw a card and ask its question, and you make up the answer.
      Each ten jumps us through time, and the fourth ends the game. If you're stuck, {say} <give me an example>.
  faces:
    names: ["face cards", "face card", "hand", "hands", "any card", "established", "establishing"]
    text: >-
      The twelve face cards are dealt round, and each asks about the place's background. Answer briefly.
      You may stop early, with <the place is established>.
  numbers:
    names: ["number cards", "number card", "turn", "turns", "rank", "ranks"]
    text: >-
      Each rank has four questions, asked in order, whoever draws it. The others may ask you for more,
      but what you have said stands.
  situations:
    names: ["situations", "situation", "focused (situation|situations)", "scene", "scenes"]
    text: >-
      In place of any card but a ten, you may tell a story, throw a party, discover something, see an omen,
      leave the frame, or move on. The card still counts.
  story:
    names: ["stories", "story", "storyteller", "(tell|telling) a story"]
    text: You play a storyteller in our place, and the others may listen and butt in. The tale is legend, not fact.
  party:
    names: ["parties", "party", "(throw|throwing) a party"]
    text: You set the occasion, and everyone plays a guest. Great matters may be gossiped over, but not acted on.
  discovery:
    names: ["discoveries", "discovery", "(discover|discovering) something"]
    text: You bring one new fact into the world, found at this very moment, and say why it matters.
  omen:
    names: ["omens", "omen", "(see|seeing) an omen"]
    text: You hint at what may come. Say what the sign is, who sees it, and what people take it to mean.
  frame:
    names: ["the frame", "frame", "(leave|leaving) the frame"]
    text: >-
      The story never leaves our place. Leaving the frame is the one exception:
      you ask a single question about the world outside, and everyone answers.
  move_on:
    names: ["moving on", "move on"]
    text: You give up your card unanswered, and the turn passes.
  tens:
    names: ["tens", "ten", "gap", "gaps", "cycle", "cycles", "tens drawn", "forward", "backward"]
    text: >-
      A ten ends a cycle. Its player answers one of six special questions, and rolls for the length of the gap.
      We go that far forward or backward, and see what has changed. The fourth ten ends the game.
  time:
    names: ["time", "unit of time", "time unit", "scale of time", "variable spans", "millennia"]
    text: >-
      One roll sets the unit for every gap, from days on a one to millennia on a six.
      With variable spans, each gap rolls its own unit instead.
  tarot:
    names: ["tarot", "tarot names", "major arcana", "pages"]
    text: >-
      Set aside the major arcana and the pages. Wands stand for clubs, cups for hearts, pentacles for diamonds,
      swords for spades, and knights for jacks.
  liberties:
    names: ["odd questions", "poetic (license|interpretation)", "inhabitants", "real history", "loosely"]
    text: >-
      Bend any question to fit. A town square can be a kitchen table, a day can be an insect's day,
      and real history can go differently. Where nobody lives, ask it of the land, or skip it.
  summary:
    names: ["summary"]
    text: The summary is your own sentence or two on what the place is. It opens the recap and the journal.
  shuffle:
    names: ["shuffle", "honest shuffle", "spaced tens", "spacing [out] the tens"]
    text: >-
      With an honest shuffle, two tens can come together, and leave a cycle empty.
      Spacing them out gives every cycle at least four questions.
  style:
    names: ["style", "style of play"]
    text: "Stay with the place, and not with any one life in it. For more, {say} <give us advice>."
