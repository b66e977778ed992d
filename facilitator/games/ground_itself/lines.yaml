welcome:
  place: Together you'll invent one place, and watch it across time. The story never leaves it.
  manners: >-
    Ask each other anything, but never contradict. Give warning before you go somewhere difficult.
  begin: "For your own cards, and other options, ask <what can we change>. Otherwise, {say} <begin>."

setting:
  begin: First, our place. Build on each other's ideas. A few sentences will do.
  first: "{player}, suggest a place."
  add: "{player}, add something."

summary: Now, one of you, sum the place up in a sentence or two.

unit:
  ask: "A die sets the scale of time. {Say} <roll the die>."
  ask_own: Roll a die for the scale of time. What did you get?
  rolled: "A {roll}. Our gaps will be measured in {unit}."
  keep: "Keep it, or roll again?"
  now:
    days: So now lasts a few hours.
    weeks: So now lasts a day or two.
    years: So now lasts about a season.
    decades: So now lasts a year or two.
    centuries: So now lasts for years.
    millennia: So now lasts for decades.

faces:
  dealt: I've dealt the face cards. They fill in the background, so keep your answers short.
  deal_own: Deal the twelve face cards round the table. They fill in the background, so keep your answers short.
  choose: "{player}, choose: {topics}."
  choose_own: "{player}, which face card do you play?"
  played: "{player}. {card}."
  established: The place is established.
  reminder: "We've been at the face cards for twenty five minutes. Whenever you like, {say} <the place is established>."

naming:
  first: What name shall I keep for it?
  again: What is it called now?

cycle:
  first: The first cycle begins.
  first_own: The first cycle begins. Shuffle the number cards, ace to ten.

cards:
  draw: "{player}, draw a card. What is it?"
  drawn: "{player}. {card}."
  doubt: "We've already had the {card}. Is that really your card?"

situation:
  story: >-
    {player}, become a storyteller here. Give us their name and their voice, then their tale.
    The rest of you may listen in, and interrupt. It's legend, not fact.
  party: >-
    {player}, what's the occasion? Everyone plays a guest, or a thing that's there.
    Gossip about great matters all you like, but nothing gets settled today.
  discovery: "{player}, something wholly new is found, at this very moment. What is it, and why does it matter?"
  omen: "{player}, there's a sign of what may come. What is it, who sees it, and how is it read?"
  frame: "{player}, ask one question about the world beyond our place. Everyone answers, and then the view closes."

ten:
  drawn: "{player}. The {nth} ten. This cycle is ending."
  choose: "Choose: {titles}."

gap:
  ask: "{player}, {say} <roll the gap>."
  ask_own: "{player}, roll a die for the gap. What did you get?"
  ask_unit: "{player}, roll a die for the gap's unit of time. What did you get?"
  ask_count: Now roll for how many. What did you get?
  unit: "A {roll}: {unit}."
  rolled: "A {roll}."
  direction: "{span}. Forward, or backward?"
  forward: "We move {span} on."
  backward: "We move {span} back."
  distance: "We are now {distance}."

interlude: "This is a good moment for a break. When you're ready, {say} <carry on>."

changes:
  begin: Three questions, for everyone.
  name: "{Say} <same name>, or <new name>."

closing:
  fourth: "{player}. The fourth ten. Our view of this place is fading."
  together: One last question, for everyone.
  finish: "Afterwards, {say} <we're finished>."

over: The place goes on without us. That's the end. Thank you for playing.

uninhabited: Ask that of the land itself, or skip it.

hint:
  pass: {text: "Then {say} <next>.", hint: once}
  any_card: {text: "Or {say} <any card>.", hint: once}
  established: {text: "Once you know enough, {say} <the place is established>.", hint: once}
  answer: {text: "When you've answered, {say} <next>.", hint: once}
  scene: {text: "When the scene is over, {say} <next>.", hint: once}
  turn:
    text: "Answer, then {say} <next>. To play a scene instead, ask <what can I say>."
    hint: once
  turn_own:
    text: "Once it's answered, the next player draws and tells me their card. To play a scene instead, ask <what can I say>."
    hint: once
  drew: {text: "For example, <I drew the seven of hearts>.", hint: once}
  ten: {text: "When you've answered, {say} <roll the gap>.", hint: once}

where:
  opening: We're setting up our place.
  faces: "We're establishing the place, with {cards} left."
  cycle: "It's the {nth} cycle, with {tens} drawn."
  first_cycle: We're still in the time where we began.

tens: "{tens} drawn, and {left} to go."

recap:
  place: {text: "Our place: {story}", unless_blank: skip}
  name: {text: "Its name: {story}", unless_blank: skip}
  renamed: {text: "In the {nth} cycle it became: {story}", unless_blank: skip}
  unit: "Gaps are measured in {unit}."

hand:
  held: "{player} holds {cards}."
  none: "{player} holds no cards just now."
  own: You're using your own cards, so I can't see anyone's hand.

advice:
  senses: >-
    If the place feels thin, ask how it smells and sounds. Give it small routines,
    and nicknames with stories behind them.
  trouble: Let hard things happen to it. They show what it's made of.
  people: >-
    Don't adopt one character, or try to win for them. We follow the walls, the paths and the customs,
    which outlive everyone.

options:
  take_out: First, take out these.
  deal_rest: Then deal the other face cards round.
  cards:
    table: You'll draw, and tell me the cards. Keep the face cards apart, and leave out the jokers.
    box: I'll draw the cards.
  tarot:
    "on": Tarot names it is. If the deck is your own, set aside the major arcana and the pages.
    "off": Back to clubs, hearts, diamonds and spades.
  variable_spans:
    "on": Each gap will roll its own unit of time.
    "off": One unit of time will serve for every gap.
  uninhabited:
    "on": Then questions about people can be asked of the land, or skipped.
    "off": Then there are people to ask about.
  spaced_tens:
    "on": I'll space the tens out, so that every cycle has at least four questions.
    "off": The tens will fall where they may.

refuse:
  die: A die shows one to six. What did you get?
  one_die: Just one die this time. What did you get?
  played: "The {card} has been played. Choose another."
  not_held: "That card isn't in the hand of {player}."
  face: Set the face cards aside, and draw again.
  fifth: "We've had all {ranks}. Draw again."
  used: "We've had {title}. Choose another."
  ten: A ten can't be traded for a situation.
  situation: "You chose to {situation}. To choose differently, {say} <undo>."
  variable_spans: The scale of time is settled. That's chosen before the face cards.
  spaced_tens: The deck is already in play. That's chosen before the first cycle.

undo:
  card: "the {card}, drawn by {player}"
  next: moving on
  begin: the beginning
  story: the last recording
  skip: that skip
  roll: the roll
  rolled: the roll
  roll_again: the new roll
  keep: keeping the unit of time
  "yes": that yes
  "no": that no
  any_card: that face card
  play: that face card
  established: ending the face cards
  drew: that card
  focus: the focused situation
  pick: the choice of question
  travel: the jump in time
  same_name: keeping the name
  new_name: the change of name

talk:
  first: Where is our story set?
  add: What else is true of this place?
  story: What tale does the storyteller tell?
  party: What happens at the party?
  discovery: What is discovered, and why does it matter?
  omen: What is the omen, and how is it read?
  frame: What lies beyond our place?

journal:
  place_described: {chapter: The place, story: "{story}"}
  faces_dealt: {prose: "Time here is reckoned in {unit}."}
  place_established: {chapter: The first cycle}
  place_named: {prose: {text: "It was called: {story}", unless_blank: skip}}
  renamed: {prose: {text: "By then it had another name: {story}", unless_blank: skip}}
  forward: {chapter: "The {nth} cycle", prose: "We moved {span} on."}
  backward: {chapter: "The {nth} cycle", prose: "We moved {span} back."}
  distance: {aside: "This was {distance}."}
  closing_question: {chapter: Tomorrow}
  story: "{player} gave voice to a storyteller, and a tale was told."
  party: "{player} threw a party, and for a day nothing weighty was done."
  discovery: "{player} told of a discovery."
  omen: "{player} saw an omen."
  frame: "{player} looked, for a moment, beyond the edge of the place."
