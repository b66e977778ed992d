welcome:
  premise: You are all Jamie Titor.
  begin: "{Say} <begin>."

opening:
  age: How old is Jamie?
  gender: What gender?
  machine: What's the time machine like?
  invention: Invented at what age?
  skills: How did Jamie learn that?

about:
  nothing: We haven't decided who Jamie is yet.
  age: {text: "Jamie's age: {story}.", unless_blank: skip}
  gender: {text: "Gender: {story}.", unless_blank: skip}
  machine: {text: "The time machine: {story}.", unless_blank: skip}
  invention: {text: "Age at its invention: {story}.", unless_blank: skip}
  skills: {text: "The know-how: {story}.", unless_blank: skip}

regrets:
  title: "{player}, what does Jamie regret?"
  another: "{player}, another Regret?"
  scene_title: "{player}, in a sentence, what's the new scene?"
  year: What year?
  check: "{year}. Is that right?"
  rival: "That year already has: {story}."
  order: Is yours before it, or after it?
  placed: "That's event {number}."
  dropped: We'll leave that one out.

scene:
  regret: "{player} is Jamie. Say what goes wrong, give out parts, and act it."
  added: "{player}, set the scene, and play it."
  ending: {text: "Then {say} <next>.", hint: once}
  details: Where was it, who was there, and which things mattered?

turn:
  invented: Time travel has been invented.
  dice: "I'll roll its dice, unless you {say} <use our own dice>."
  first: Who goes first?
  first_how: {text: "For instance, <player one goes first>.", hint: once}
  round_over: "That was round {round}. Another round, or finish the story?"

jamie:
  home: "{player}, you're Jamie {jamie}. What year are you from?"
  home_why: {text: "Each of you makes a Jamie, who carries every Regret up to their own year.", hint: once}
  made: "From {home}. You regret {regrets}."
  any_resolved: Is any of that resolved by now?
  resolve_how: {text: "To check, ask <what do I regret>. To drop one, {say} <{phrase}>.", hint: once}
  more_resolved: Any more?
  reminder: {text: "A Jamie who is content can retire, and you make a new one. To check, ask <what do I regret>.", hint: once}
  keep: "{player}, keep Jamie {jamie}, or retire?"
  retired: "Jamie {jamie} settles down in this timeline."
  new_regret: "What else does Jamie {jamie} regret?"
  added: "Jamie {jamie} now carries {regret}."
  resolved: "Jamie {jamie} lets go of {regret}."
  mended: "{player}, if that Regret is mended, {say} <{phrase}>."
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
  scene: "{player}, you've arrived. Say how it will end this time, and play."
  rewrite: So what happened this time?
  rewritten: "That's {event}."
  prime: {text: A prime marks a new version of a year., hint: once}
  skipped: "It reads as before, and becomes {event}."

links:
  first: "It ripples on to {event}: {story}."
  later: "Then {event}: {story}."
  details: {text: "In {event}: {story}.", unless_blank: skip}
  ask_fully: >-
    How many people, places and things are in both? And would changing one change the other?
    If so, they're strongly connected.
  how: {text: 'As in "two shared, strongly connected".', hint: once}
  ask: How many shared, and strongly or loosely connected?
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
  why: {text: "The higher it is, the more ripples go wrong.", hint: once}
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

recap:
  lately: "Lately, {player} travelled to {event}."
  then: "Then {player} travelled to {event}."
  better: "{event} got better."
  different: "{event} turned out differently."
  worse: "{event} got worse."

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
  cross_off_what: "Which Regret? Give its year. To hear them, ask <what do I regret>."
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
  scene: "What happened in {year}?"
  trip: "What happened when Jamie {jamie} travelled to {year}?"

# How a recap leads in to a kept scene.
recalled:
  scene: "From the scene in {event}"
  trip: "From the trip to {event}"

journal:
  answer: {question: "{asked}", story: "{story}"}
  regret: {section: "{year}, a Regret from {player}", story: "{story}"}
  scene: {section: "{year}, a new scene from {player}", story: "{story}"}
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
  regret_resolved: {prose: "Jamie {jamie} let go of a regret. {regret}."}
  trip: {section: "The {nth} trip: {year}"}
  changed: {prose: "So {year} became {event}."}
  visited: {prose: "Jamie {jamie} stepped into {year}. What happened there is not told."}
  unchanged: {prose: "{event} went just as before."}
  better: {prose: "{event} came out better, as {player} told it."}
  different: {prose: "{event} took a turn that nobody planned, as {player} told it."}
  worse: {prose: "{event} came out worse, as {player} told it."}
  rewritten: {crossed_out: {text: "{was}", unless_blank: skip}, story: "{story}"}
  trip_ended: {aside: "Paradox rose to {paradox_dice}."}
  told: {section: "Jamie {jamie}", story: "{story}"}

example:
  welcome: Jamie might regret being expelled, go back to prevent it, and so never meet a best friend.
  opening_question:
    age: For example, forty two.
    gender: For example, a woman, a man, or non-binary.
    machine: For example, a photo booth that smells of burnt toast.
    invention: For example, thirty five.
    skills: For example, ten years of repairing clocks, and a stolen physics thesis.
  title:
    regret: "For example: missing Dad's last phone call, in two thousand and eight."
    added: "For example: the night Jamie first meets Sam, in two thousand and three."
  year: For example, nineteen ninety nine, or twenty ten.
  year_check: "{Say} <correct>, or give me the right year."
  same_year: "If yours is in spring, and that one is in autumn, {say} <before it>."
  scene:
    regret: "For example: I'm going to let the phone ring. We're in my kitchen. You be my flatmate, and keep me talking."
    added: "For example: it's a bus stop in the rain. I'm Jamie. You be the stranger with the umbrella."
  details: "For example: Jamie's kitchen, with Sam the flatmate, the phone, and a bottle of wine."
  first_player: For example, <player two goes first>.
  home_year: For example, from twenty twenty. A later year brings more Regrets with it.
  resolving: "If an earlier trip has already put one right, {say} <{phrase}>. Otherwise, <none are resolved>."
  keep_or_retire: "If your Jamie still has something to mend, {say} <keep this Jamie>. If not, <retire this Jamie>."
  destination: For example, <{phrase}>.
  new_regret: "For example: by saving my job, I lost my best friend."
  trip_scene: "For example: this time, young Jamie answers the phone. I ring the doorbell, to get the flatmate out of the way."
  rewriting: "For example: Jamie takes Dad's call, and they make up."
  links: "If Sam and the car are in both, and one event led to the other, {say} <two shared, strongly connected>."
  link_strength: Failing an exam and missing a job are strongly connected. Failing an exam and losing a dog are loosely connected.
  old_links: "If nothing has changed, {say} <same as before>. If Sam is no longer in both, you might {say} <one shared>."
  own_dice: "If the dice show six, six, three and one, {say} <two sixes and a single one>."
  ripple:
    better: "For example: thanks to that change, Jamie gets the job after all."
    different: "For example: Jamie still misses the job, but meets a business partner in the lift."
    worse: "For example: Jamie misses the job, and an old rival makes sure that nobody else will offer one."
  round_over: "{Say} <another round> for one more trip each, or <finish the story> for the epilogues."
  epilogue: "For example: she sells the machine for scrap, and phones her brother every Sunday."
  over: "To hear where it all ended up, {say} <read the timeline>."

meaning:
  welcome: "Each of you plays a different version of the same person. First we decide who Jamie is. For the rest, ask <how do we play>."
  opening_question:
    age: This is the first of five questions about Jamie. Agree on an age as the story opens, and let one of you tell me.
    gender: You all play the same person, so agree on one answer.
    machine: "Say what it looks like, or how it's used. If you talk it over first, {say} <record> before the answer."
    invention: Choose how old Jamie is on first getting the machine to work.
    skills: Say how Jamie came to be able to build a time machine.
  title:
    regret: Say in a sentence when Jamie's life went wrong. Later, you can travel back and change it.
    added: Name another moment in Jamie's history. Once it's played, anyone can travel to it.
  year: I keep events in date order. Choose any year for this one.
  year_check: I'm checking that I have the right year.
  same_year: Two events share a year, and I need their order, because changes only ripple forward.
  scene:
    regret: Tell everyone how it ends badly, and give them parts. Then improvise it together, for a few minutes.
    added: Say where it is, and give the others parts. Then improvise it together, for a few minutes.
  details: List the place, the people and the important things. Later, what two events share decides how many dice are rolled.
  first_player: Choose who makes the first trip through time. Play then passes to the left.
  home_year: Choose the year in which your Jamie sets out. You carry every Regret up to then.
  resolving: Other travellers have changed some of those events. Cross off any that your Jamie has no reason to regret.
  keep_or_retire: Keep your Jamie to travel again. Or retire them, to settle in this timeline, and make a new one.
  destination: Choose an event to go back and change, by its year. Every later event may change too.
  new_regret: Say, in a sentence, something new that your Jamie wishes had gone otherwise.
  trip_scene: You play the traveller, and someone else the Jamie of that time. The ending that you announce always happens, but only for this scene.
  rewriting: Sum up the event as it now stands, in a sentence. That replaces the old version.
  links: Count the people, places and things in both events, apart from Jamie and the machine. Each adds a die, and so does a strong connection.
  link_strength: They're strongly connected if changing the first would probably change the second.
  old_links: One of these events has been rewritten since you counted what they share. I'm asking whether the count still holds.
  own_dice: Roll them all together. Only sixes and ones matter, and a one counts on either kind of die.
  ripple:
    better: The trip has improved this later event. Say in a sentence how it goes now.
    different: The trip has changed this later event, in a way that Jamie didn't intend. Say in a sentence how it goes now.
    worse: The trip has made this later event worse. Say in a sentence how it goes now.
  round_over: Everyone has had a turn. The game has no fixed end, so stop when the story feels complete.
  epilogue: Say in a sentence or two how this Jamie's life turns out.
  over: The story is finished, and saved.
