moves:
  begin:
    about: ends the introduction
    say: ["begin", "let's (begin|start|play|go)", "start [the game]", "we're ready"]
  year:
    about: gives the year of an event, or the year that a Jamie is from
    shown: nineteen ninety nine
    say: ["[no] [it's|it was|it's in|in|from|i'm from|i am from|jamie is from] [the year] <year> [<primes>]"]
  "no":
    about: declines
    say: ["no", "[that's the] wrong year"]
  order:
    about: places your event before or after another of the same year
    shown: before it
    say: ["[mine is|mine comes|mine came|it's|it comes|it came] {order}"]
  next:
    about: ends a scene
    shown: the scene is over
    say: ["[the] scene is over", "[the] (scene's|scenes) over", "end [of] [the] scene", "and scene", "next scene"]
  first:
    about: picks the first traveller
    shown: player two goes first
    say: ["{player} [goes first|is first|first|starts|travels first|will go first]", "start with {player}"]
  keep:
    about: plays on as the same Jamie
    shown: keep this Jamie
    say: ["[i|i'll] keep [<this_jamie>|playing|going]", "[the] same jamie"]
  retire:
    about: retires your Jamie, and makes the next
    shown: retire this Jamie
    say: ["[i|i'll] retire [<this_jamie>]", "[make] [a] new jamie"]
  none_resolved:
    about: keeps the rest of a new Jamie's Regrets
    shown: none are resolved
    say: ["(none|nothing) [are|is] resolved", "none [of them]", "no more", "keep (them all|the rest)"]
  cross_off:
    about: crosses a Regret off your Jamie's card, or off that of a player you name
    shown: cross off nineteen ninety nine
    say:
      - "(cross (off|out)|resolve|{player} crosses (off|out)) (<event>|new regret {pips:own})"
      - "(<event>|new regret {pips:own}) is resolved"
      - "(cross|{player} crosses) ((it|that) off|off [that|that regret|the regret])"
  regret:
    about: adds an event, as it now stands, to your Jamie's Regrets, or to those of a player you name
    shown: I regret twenty ten
    say: ["(i regret|{player} regrets) <event>"]
  add_regret:
    about: records a new Regret for your Jamie
    say: ["add a regret", "(add|record) (a new|another) regret", "[i have a] new regret"]
  add_scene:
    about: adds an event to the timeline, before a trip
    say: ["add a scene", "add (a new|another) (scene|event)", "add an event", "new (scene|event)"]
  travel:
    about: begins a trip, to an event named by its year or its number
    shown: travel to nineteen ninety nine
    say: ["[[i|i'll|let's] ((travel|go) [back] to|visit|change|fix)|to|back to] <event>"]
  links:
    about: says how many people, places and things two events share, and whether they are strongly connected
    shown: two shared, strongly connected
    say: ["<shared> [[and|but] (<tie>|{yes_or_no:tie})]", "<tie> [[and|but|with] <shared>]", "{unlinked}"]
  same_links:
    about: keeps the links that you gave before
    say: ["same as before", "[the] same [links]", "still the same"]
  all_same:
    about: keeps every link that you gave before, for the rest of this trip
    say: ["keep all the links", "all the same", "[the] same for all [of them]"]
  report:
    about: reports your own dice; leave out a face that did not come up
    shown: two sixes and a single one
    say: ["[(i|we) (rolled|got)] (<sixes> [[and] <ones>]|<ones> [[and] <sixes>]|no sixes or ones|no ones or sixes|neither)"]
  another_round:
    about: plays on after a full round
    say: ["another round", "(one more|next) round", "(play|go) (on|again)", "keep (playing|going)"]
  finish:
    about: goes to the epilogues after a full round
    say: ["finish the story", "[let's] finish", "[the] (epilogue|epilogues)", "wrap [it] up"]

commands:
  how_to_play:
    about: gives the rules in brief
    shown: how do we play
    say: ["[tell (me|us)|explain] how (do we|do i|do you|to) play [this|this game]", "[read|tell (me|us)] the rules", "how does (this|the) game work"]
  timeline:
    about: reads every event as it now stands
    say: ["read the timeline", "(read|tell) (me|us) the timeline", "what's on the timeline", "(read|list) the events"]
  event:
    about: reads one event, with its details
    shown: read event two
    say: ["(describe|read|tell (me|us) about|what (happens|happened) in) <event>", "(describe|read) (this|the) event"]
  versions:
    about: reads an event's earlier versions
    shown: what did event two used to be
    say: ["what did (it|that|<event>) (used|use) to be", "what was (it|that|<event>) before", "[read] the history of <event>"]
  compare:
    about: plays both events of a ripple, with their details
    say: ["compare them", "compare [the] (events|scenes|two)"]
  titor:
    about: plays the answers to the opening questions
    shown: who is Jamie Titor
    say: ["(who is|who's|tell (me|us) about) jamie [titor]", "(what is|what's|tell (me|us) about) the time machine", "read the (opening|answers)"]
  jamie:
    about: reads your Jamie, or one that you name
    shown: who is my Jamie
    say: ["(who is|who's) (my jamie|{players:player} jamie)", "(who is|who's|read|describe) <jamie_number>", "who am i", "which jamie am i"]
  jamies:
    about: names every Jamie and their player
    shown: list every Jamie
    say: ["(list|read|name) (every jamie|[all] the jamies)", "who are the jamies"]
  regrets:
    about: reads a Jamie's Regrets, as that Jamie remembers them
    shown: what do I regret
    say: ["what do i regret", "what does ({player}|<jamie_number>) regret", "(read|what are) my regrets"]
  paradox:
    about: counts the Paradox dice
    say: ["how much paradox", "how much paradox is there", "how many paradox dice [are there]"]
  dice:
    about: reads the last trip's rolls
    say: ["what did the dice show", "what did (i|we|you) roll", "read the dice", "what (was the roll|were the dice)"]

rules:
  rest: "({digit:rest}|{two_digits:rest})"
  oh: (oh|zero)
  year: >-
    ({century} (<oh> {digit:rest}|{two_digits:rest}|hundred [[and] <rest>])|{digit:thousands} thousand
    [{digit:hundreds} hundred] [[and] <rest>]|<oh> {digit:short}|{up_to_twenty:short}|{from_thirty:short})
  primes: "(prime [prime|{pips:primes}]|double prime)"
  event: "(event [number] {event_number:number}|[[the] {nth}] <year> [<primes>])"
  jamie_number: "jamie [number] {pips:jamie}"
  this_jamie: "(them|him|her|[this|my] jamie|<jamie_number>)"
  shared: >-
    ({pips:shared} [[thing|things|element|elements] [are] (shared|in common)]|{nothing:shared}
    [[is] shared|in common]|they share ({pips:shared}|{nothing:shared})|{no_elements:shared})
  tie: "[they're|they are|it's] {tie} [connected|linked|connection|link]"
  sixes: "({pips:sixes}|{no_or_a:sixes}) (six|sixes)"
  ones: "({pips:ones}|{no_or_a:ones}) (one|ones)"

lists:
  digit: {range: [1, 9]}
  two_digits: {range: [10, 99]}
  # No year is, or begins, "twenty four": a recogniser prefers that to "twenty oh four".
  up_to_twenty: {range: [10, 20]}
  from_thirty: {range: [30, 99]}
  century: {range: [10, 21]}
  event_number: {range: [0, 40]}
  nth: {ordinals: [1, 20]}
  order:
    before: ["before [it|that]", "earlier", "first"]
    after: ["after [it|that]", "later", "second"]
  nothing: {0: [nothing, none]}
  no_elements: {0: ["no shared (elements|things)"]}
  tie:
    strong: [strongly, strong]
    loose: [loosely, loose, weakly, weak, not strongly, not strong, not connected, no strong]
  yes_or_no: {strong: ["yes"], loose: ["no"]}
  unlinked: {wholly: [no links, no connection, nothing at all, not linked at all, unrelated]}
  no_or_a: {0: ["no"], 1: [a, a single]}

spellings:
  titor: [tighter, tie tore, tee tore]
  jamies: ["jamie's"]
  epilogues: [epic logs]

topics:
  game:
    names: ["the game", "game", "rules", "timelines"]
    text: >-
      You each write one of Jamie's Regrets, and play it out. Then you take turns to travel back and change
      an event. Dice decide what that does to every later one. You stop when you all agree to.
      If you're stuck, {say} <give me an example>.
  regret:
    names: ["regrets", "regret", "crossing off", "cross off", "resolved"]
    text: >-
      A Regret is a moment that Jamie would undo. Each Jamie remembers their own, whatever changes later.
      Between trips, {say} <cross off event one>, <I regret event two>, or <add a regret>.
  scene:
    names: ["scenes", "scene", "controlling a scene", "outcome", "casting"]
    text: >-
      Whoever has the scene sets it, casts it, plays Jamie, and calls the end. They announce the outcome
      beforehand, and everyone plays towards it. On a trip, that outcome reaches no further than the scene.
  timeline:
    names: ["events", "event", "timeline", "details"]
    text: >-
      An event is one moment in Jamie's life, and the timeline is all of them in date order.
      Its details are its place, people and things. Name one by its year, or its number.
  trip:
    names: ["trips", "trip", "trips made", "(traveler|traveller)", "turn", "round", "rounds"]
    text: >-
      On your turn you're the traveller, and make one trip: you go back to an event, and play it with a new ending.
      A round is one turn each.
  jamies:
    names: ["versions of jamie", "jamies", "home year"]
    text: >-
      Each of you plays a numbered Jamie, from a different timeline.
      They set out from a year that you choose, with every Regret up to then.
  epilogue:
    names: ["epilogue", "epilogues", "ending"]
    text: The game ends when you all agree. Each Jamie then gets an epilogue, a sentence or two on how their life turns out.
  ripple:
    names: ["ripples", "ripple", "ripple effects", "dice", "holds", "unchanged", "better", "worse", "different"]
    text: >-
      Each later event gets one six-sided die, one for each thing shared, one for a strong connection,
      and the Paradox dice. Sixes alone make it better, and the traveller tells how. More ones than sixes
      make it worse, and any other mix makes it different: the player on the right tells those.
      With no six and no one, it holds.
  links:
    names: ["links", "link", "shared [elements]", "(strongly|loosely) connected"]
    text: >-
      Count the people, places and things that are in both events, leaving out Jamie and the machine.
      They're strongly connected if changing one would probably change the other.
      To hear both, {say} <compare them>.
  primes:
    names: ["primes", "prime"]
    text: >-
      A prime marks a new version of a year. The event that you visit gains one, and so does every later
      event. Twenty ten becomes twenty ten prime, and then prime two.
  paradox:
    names: ["paradox", "paradox dice", "four sided (die|dice)", "d four"]
    text: >-
      Paradox is the strain that travellers put on the universe. It starts as one four-sided die, and each
      trip adds another. Those dice can show a one, but never a six.
  retiring:
    names: ["retiring", "retirement", "retire", "retired"]
    text: >-
      A Jamie who is content can settle down, and is left behind at the next change.
      Their player makes a new Jamie, from the timeline as it stands.
  exile:
    names: ["going home", "exile", "going back", "old timelines", "time travel"]
    text: >-
      Every trip makes a new timeline, and the old one is out of reach for good. You keep your memories.
      You can only make things better for the Jamie who lives here.
  rewind:
    names: ["rewinding", "rewind", "rewind method"]
    text: >-
      A traveller can retry a moment until it comes out right, which is why your declared outcome always
      happens. It's no use for distant consequences, and only the latest visitor to a scene can do it.
  travellers:
    names: ["other travelers", "other travellers", "other jamies", "changing a scene again"]
    text: >-
      Active travellers are carried into each new timeline, at the place and time where they were.
      Any of them can change a scene again, though what earlier visitors did there has already happened.
  meta_time:
    names: ["meta time", "metaphysics"]
    text: >-
      Meta time is the order in which the timeline itself changes. Think of one turn as one tick.
      Nobody can travel back through that.
  killing:
    names: ["killing a traveler", "killing [a] [time] (traveler|traveller|travelers|travellers|jamie)", "killing", "death"]
    text: You can kill a traveller, but it never sticks. Some earlier self of theirs always carries on.
  birth:
    names: ["events before birth", "[events] before jamie's birth"]
    text: By our house rule, you may add and change events from before Jamie was born.
