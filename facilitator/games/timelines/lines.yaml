welcome:
  premise: >-
    You are all Jamie Titor, who invents time travel to put a life right. I'll keep the timeline.
  begin: "When you're ready, {say} <begin>."
  dice: "I'll roll too, unless you {say} <use our own dice>."

opening:
  how:
    text: "Five questions for you all. If you talk one over first, say <record> before the answer."
    typed: Five questions for you all.
  age: How old is Jamie?
  gender: What is Jamie's gender?
  machine: What is the time machine like?
  invention: At what age does Jamie invent it?
  skills: Where did Jamie get the know-how?

about:
  nothing: We haven't decided who Jamie is yet.
  age: {text: "Jamie's age: {story}.", unless_blank: skip}
  gender: {text: "Gender: {story}.", unless_blank: skip}
  machine: {text: "The time machine: {story}.", unless_blank: skip}
  invention: {text: "Age at its invention: {story}.", unless_blank: skip}
  skills: {text: "The know-how: {story}.", unless_blank: skip}

regrets:
  begin: "Now one Regret each: a moment when Jamie's life went wrong."
  title: "{player}, in a sentence, what does Jamie regret?"
  scene_title: "{player}, in a sentence, what's the new scene?"
  year: In what year?
  check: "{year}. Is that right?"
  rival: "That year already has: {story}."
  order: Is yours before it, or after it?
  placed: "That's event {number}."
  dropped: We'll leave that one out.

scene:
  begin: Now we play the Regrets, earliest first.
  regret: "{player}, declare what goes wrong, then play it."
  added: "{player}, set the scene, and play it."
  how: You're Jamie, and you cast the others.
  ending: {text: "At the end, {say} <the scene is over>.", hint: once}
  details: Where was it, who was there, and which things mattered?

turn:
  first: Time travel has been invented. Who goes first?
  first_how: {text: "For instance, <player one goes first>.", hint: once}
  round_over: "That was round {round}. Another round, or finish the story?"

jamie:
  home: "{player}, you're Jamie {jamie}. What year are you from?"
  made: "From {home}. You regret {regrets}."
  any_resolved: Is any of that resolved by now?
  resolve_how: {text: "To check, ask <what do I regret>. To drop one, {say} <{phrase}>.", hint: once}
  more_resolved: Any more?
  reminder: {text: "To hear your card, ask <what do I regret>.", hint: once}
  keep: "{player}, keep Jamie {jamie}, or retire?"
  retired: "Jamie {jamie} settles down in this timeline."
  new_regret: "What else does Jamie {jamie} regret?"
  added: "Jamie {jamie} now carries {regret}."
  resolved: "Jamie {jamie} lets go of {regret}."
  none: Nobody has made a Jamie yet.
  not_made: "{player} has no Jamie just now."
  who: "{player} is Jamie {jamie}, from {home}."
  who_retired: "{player} was Jamie {jamie}, from {home}, now retired."
  regret_count: "Jamie {jamie} has {regrets}."

trip:
  where_of: "{player}, where do you travel: {events}?"
  where: "{player}, where do you travel?"
  also: {text: "For a reminder, {say} <read the timeline>.", hint: once}
  also_add: {text: "For a new place to visit, {say} <add a scene>.", hint: once}
  nowhere: "{player}, the timeline is empty. {Say} <add a scene>."
  scene: "{player}, declare this scene's new outcome, and play it."
  rewrite: So what happened this time?
  rewritten: "That's {event}."
  skipped: "It reads as before, and becomes {event}."

links:
  first: "It ripples on to {event}: {story}."
  later: "Then {event}: {story}."
  ask_fully: How many people, places and things are shared? Is the connection strong?
  how: {text: 'As in "two shared, strongly connected".', hint: once}
  compare: {text: "To hear both, {say} <compare them>.", hint: once}
  ask: What are the links?
  strength: Strongly connected?
  shared: How many things are shared?
  old: "Still {links}?"

dice:
  ask: "For {event}, roll {d6}, and {d4} four-sided. How many sixes and ones?"
  heard: "{showing}."
  none: No dice have been rolled yet.
  counts: "{event}: {showing}, so {outcome}."
  faces: "{event}: {d6}. Paradox: {d4}. So, {outcome}."

ripple:
  unchanged: "{event} holds."
  better: "{event} gets better."
  different: "{event} turns out differently."
  worse: "{event} gets worse."
  was: {text: "It was: {story}.", unless_blank: skip}
  how: "{player}, what happens?"

paradox:
  grows: "Paradox rises to {dice}."
  pool: "Paradox is {dice}."

timeline:
  empty: The timeline is empty.
  entry: "Event {number}, {event}: {story}."
  short: "{event}: {story}."
  details: {text: "In the scene: {story}.", unless_blank: skip}
  old: {text: "{story}", unless_blank: skip}
  never_changed: "{event} has never been rewritten."
  at_first: "At first, {event}: {story}."
  then: "Then, {event}: {story}."
  now: "Now: {story}."

epilogue:
  begin: Last, an epilogue for each Jamie.
  ask: "{player}, what becomes of Jamie {jamie}, from {home}?"
  retired: "{player}, Jamie {jamie} settled down. How did that life go?"
  told: {text: "In the end: {story}", unless_blank: skip}
  end: The time machine falls quiet. That's the end of our story.

where:
  jamie: We're deciding who Jamie is.
  regrets: We're writing the Regrets.
  scenes: We're playing the Regrets.
  ready: The Regrets are done.
  draft: "The new event: {story}."
  between: "{trips} so far, and Paradox is {paradox}."
  trip: "{player}, as Jamie {jamie}, is visiting {event}."
  ripples: "{player}, as Jamie {jamie}, has changed {event}, and we're following the ripples."
  epilogues: We're telling the epilogues.
  over: The game is over.

refuse:
  unclear_year: 'I need the whole year, as in "nineteen ninety nine".'
  far_year: I can keep years from one thousand to twenty one ninety nine. Which year?
  no_event: "There's no such event. Choose {events}."
  which: "Which one: {events}?"
  it: "Which event? Name it, as in <read {event}>."
  full: "The timeline is full, at {most} events. Travel to one of those."
  away: "{player} is away. Who else?"
  no_jamie: "There's no Jamie {jamie}. The newest is Jamie {last}."
  not_yours: "{player} has Jamie {jamie}, and it's their turn."
  not_regretted: "Jamie {jamie} has no such regret. To check, ask <what does Jamie {jamie} regret>."
  regretted: "Jamie {jamie} regrets that already."
  which_resolved: "Which? For instance, <{phrase}>."
  after_trip: That can wait until this trip is over.
  shared: "I count at most {most} shared. How many?"
  sixes: "Those dice can show at most {most}. Count again."
  dice: "That's more than your {dice} dice can show. Count again."
  counts: 'I need only the sixes and the ones, as in "one six and two ones".'
  links_first: The links come before the dice.
  box_dice: "I'll roll once I have the links. To roll yourselves, {say} <use our own dice>."
  compare: That's for the two events of a ripple. For now, try <read the timeline>.

undo:
  begin: the start
  next: moving on
  skip: that skip
  add_scene: starting a new scene
  add_regret: starting a new regret
  first: the choice of first player
  another_round: starting another round
  finish: the ending
  event:
    jamie_described: that answer about Jamie
    event_titled: the new event's title
    year_heard: that answer about the year
    event_placed: placing that event
    scene_closed: the scene's details
    jamie_made: the new Jamie
    jamie_kept: keeping that Jamie as they are
    jamie_retired: that retirement
    regret_added: the new regret
    regret_resolved: crossing off that regret
    trip: the start of that trip
    event_rewritten: the new version of that event
    links_given: those links
    ripple: that roll
    epilogue: that epilogue

talk:
  scene: "What happened in {event}?"
  trip: "What happened when Jamie {jamie} travelled to {event}?"

journal:
  answer: {question: "{asked}", story: "{story}"}
  regret: {section: "{year}", story: "{story}"}
  scene: {section: "{year}, a new scene", story: "{story}"}
  scene_closed: {aside: {text: "In the scene: {story}.", unless_blank: skip}}
  made:
    chapter: "Jamie {jamie}"
    prose: "Played by {player}, this Jamie set out from {home}, regretting {regrets}."
  made_content:
    chapter: "Jamie {jamie}"
    prose: "Played by {player}, this Jamie set out from {home}, with nothing yet to regret."
  again: {chapter: "Jamie {jamie} travels again"}
  jamie_retired: {prose: "Jamie {jamie} had found a timeline to live in, and stayed there."}
  regret_added: {prose: "A new regret came to Jamie {jamie}. {regret}."}
  regret_resolved: {prose: "One regret weighed on Jamie {jamie} no longer. {regret}."}
  changed:
    section: "The {nth} trip: {year}"
    prose: "Jamie {jamie} stepped into {year}, and left it as {event}."
  visited:
    section: "The {nth} trip: {year}"
    prose: "Jamie {jamie} stepped into {year}. What happened there is not told."
  unchanged: {prose: "{event} went just as before."}
  better: {prose: "{event} came out better, as {player} told it."}
  different: {prose: "{event} took a turn that nobody planned, as {player} told it."}
  worse: {prose: "{event} came out worse, as {player} told it."}
  rewritten: {crossed_out: {text: "{was}", unless_blank: skip}, story: "{story}"}
  trip_ended: {aside: "Paradox rose to {paradox_dice}."}
  told: {section: "Jamie {jamie}", story: "{story}"}
