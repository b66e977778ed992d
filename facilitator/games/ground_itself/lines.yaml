welcome:
  premise: We invent one place, and stay there. Never contradict. Warn before hard subjects.
  begin: "{Say} <begin>."

setting:
  first: "{player}, suggest a place."
  add: "{player}, add something."

summary: Someone, sum the place up.

unit:
  ask: "Time will jump. For how far, {say} <roll>."
  ask_own: Time will jump. Roll a die for how far. What did you get?
  rolled: "A {roll}: gaps of {unit}."
  keep: "Keep it, or roll again?"
  now:
    days: So now lasts a few hours.
    weeks: So now lasts a day or two.
    years: So now lasts about a season.
    decades: So now lasts a year or two.
    centuries: So now lasts for years.
    millennia: So now lasts for decades.

faces:
  dealt: Next, its background.
  deal_own: Deal the twelve face cards round the table. They fill in the background.
  choose: "{player}, choose: {topics}."
  choose_own: "{player}, which face card do you play?"
  played: "{player}. {card}."
  established: The place is established.
  reminder: "We've been at the face cards for twenty five minutes. Whenever you like, {say} <the place is established>."

naming:
  first: What name shall I keep for it?
  again: What is it called now?

cycle:
  first: The first cycle begins. It lasts until somebody draws a ten.
  first_own: The first cycle begins, and lasts until a ten is drawn. Shuffle the number cards, ace to ten.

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

preview: "{title}: {question}"
for_example: "For example: {example}"

hint:
  pass: {text: "Then {say} <next>.", hint: once}
  preview: {text: "To hear one first, {say} <explain {title}>.", hint: once}
  preview_ten: {text: "To hear one first, {say} <explain {title}>.", hint: once}
  loosely: {text: Take any question as loosely as you like., hint: once}
  face: {text: "Answer briefly, then {say} <next>.", hint: once}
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
  lately: "Lately, {turns}."
  answered: "{player} spoke of {title}"
  story: "{player} told a story"
  party: "{player} threw a party"
  discovery: "{player} made a discovery"
  omen: "{player} saw an omen"
  frame: "{player} looked beyond the place"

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

# How a recap leads in to a kept answer.
recalled:
  player: "{player}, on {title}"
  everyone: "On {title}"
  setting: the setting
  story: an old tale
  party: the party
  discovery: a discovery
  omen: an omen
  frame: the world beyond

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
  story: {prose: "{player} gave voice to a storyteller, and a tale was told."}
  party: {prose: "{player} threw a party, and for a day nothing weighty was done."}
  discovery: {prose: "{player} told of a discovery."}
  omen: {prose: "{player} saw an omen."}
  frame: {prose: "{player} looked, for a moment, beyond the edge of the place."}
  garden: {prose: "The cycle closed on something sown and awaited, as {player} told it."}
  victory: {prose: "The cycle closed on a victory, as {player} told it."}
  loss: {prose: "The cycle closed on a loss, as {player} told it."}
  death: {prose: "The cycle closed on a death, as {player} told it."}
  storm: {prose: "The cycle closed on a day of rest before trouble, as {player} told it."}
  ease: {prose: "The cycle closed on an easy day, as {player} told it."}

# Each question has its own example and meaning, in questions.yaml.
example:
  welcome: We might follow one lighthouse, from its first keeper to the gulls who inherit the ruin.
  setting:
    first: For example, a fishing village, a space station, or one old oak tree.
    add: If the place is a fishing village, you might add that it stands on stilts.
  summary: "For example: a fishing village on stilts, where the sea is slowly going away."
  unit: Roll a one, and we jump a few days at a time. Roll a six, and it's thousands of years.
  unit_rolled: "Centuries may seem too long for a school, but we could see the field before it. If it suits, {say} <keep it>."
  choosing: "{Say} <choose {title}>, and I'll ask you its question."
  naming: For example, Port Sorrel, or just the Old Oak.
  situation:
    story: "For example: I'm Granny Ash, and I wheeze. Gather round, and hear how the moon fell in our well."
    party: "For example: it's the miller's wedding. I'm the nervous groom. Who are you?"
    discovery: "For example: a child digs up an iron door, so somebody lived here before us."
    omen: "For example: the swallows leave in June. The farmers see it, and start hoarding."
    frame: You might ask, where does the north road end? Then everyone makes up the answer.
  drawing: "If you turn up the ace of spades, {say} <I drew the ace of spades>."
  doubting: "If you meant another card, name it, as in <I drew the two of clubs>. If I heard right, {say} <yes>."
  ten_choice: "{Say} <choose {title}>. To hear it first, {say} <explain {title}>."
  gap_roll: If the unit is decades, a three makes a gap of thirty years.
  direction: "{Say} <go forward> to see what came of all this, or <go backward> to see what led to it."
  interlude: "Stretch, or put the kettle on. Then {say} <carry on>."
  over: "To hear how it went, {say} <recap>. For another, {say} <new game>."

meaning:
  welcome: >-
    You take turns to answer questions about one place. Anyone may ask for more, but what is said stands.
    For your own cards, and other options, ask <what can we change>.
  setting: Together you're choosing where the whole story happens. Offer one idea, and build on the others.
  summary: Describe the place that you've agreed on, in a sentence or two. I keep that for the recap.
  unit: The story jumps through time three times. This die decides whether by days, weeks, years, decades, centuries or millennia.
  unit_rolled: Every jump in time will be one to six of that unit. If that would spoil your story, you may roll again.
    Now is the stretch of time that we watch between jumps.
  choosing: "Each face card asks one question about the place's background. To hear one before you choose, {say} <explain {title}>."
  naming: Give the name that the place goes by at this time. A word or two will do.
  situation:
    story: Speak as somebody in our place who tells a tale. It needn't be true, and the others may butt in.
    party: Name an occasion, and everyone chats as a guest. Nothing important gets decided.
    discovery: Invent one new fact, which somebody here is finding out right now.
    omen: Invent a hint about the future. It may or may not come true.
    frame: We normally see only our place. Just this once, you may ask about something outside it.
  drawing: Take the top card of your number deck, and tell me its rank and suit.
  doubting: That card has come up before, so I may have misheard, or it got back into the deck.
  ten_choice: "A ten ends this stretch of time, with a big moment that you pick. To hear one, {say} <explain {title}>."
  gap_roll: The die decides how far the story jumps through time.
  direction: You choose whether we next see this place that much later, or that much earlier.
  interlude: Time has jumped. When you're back, we'll find out together what has changed.
  over: The story is finished, and saved.
