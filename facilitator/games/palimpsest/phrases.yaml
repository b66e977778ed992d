# The first template of each ability is plain: it is the one that the box offers.
moves:
  begin:
    about: goes on to the characters' briefs
    say: ["begin", "let's (begin|start|play|go)", "start [the game]", "we're ready"]
  take:
    about: swaps characters, before the briefs
    shown: player two plays Green
    say: ["{player} (plays|takes|is) {character}"]
  next:
    about: goes on to the next brief, or the next goal
    say: ["next"]
  place:
    about: answers "where?"
    shown: after card three
    say: ["<place> [{manner}]"]
  target:
    about: answers "whom?", or which Green
    shown: Cortez
    say: ["[into|to|as] <victims>"]
  manner:
    about: answers "subtly, or obviously?"
    shown: subtly
    say: ["{manner}"]
  which_card:
    about: answers "which card?"
    shown: card three
    say: ["<card>"]
  distance:
    about: answers "by how many positions?"
    shown: by two positions
    say: ["<far>", "{steps:distance} [position|positions|card|cards]"]
  arrive:
    about: "Green's Jump or Paladin's Change Lanes, into the scene"
    shown: arrive after card two, subtly
    say: ["arrive", "[i] (arrive [again]|arriving|jump in|enter the scene) [<how>]", "[i] {manner} arrive [<place>]"]
  leave:
    about: the same, out of the scene
    shown: leave after card four, obviously
    say: ["leave the scene", "[i] (leave [the scene]|leaving|jump out) [<as>] [<how>]", "[i] leave <how> <as>"]
  jump:
    about: Green arrives or leaves; the box asks which
    say: ["jump", "[i] jump [<how>]"]
  use_force:
    about: Green kills one or more people
    shown: kill Samuelson after card six, obviously
    say: ["use force", "[i] (use force [on <victims>]|kill [<victims>]) [<how>] [<as>]"]
  overpower:
    about: Green stops someone from acting
    shown: overpower Cortez after card six
    say: ["overpower", "[i] overpower [{target}|someone] [<place>] [<as>]"]
  futuresplain:
    about: Green tells someone the truth about the future
    shown: explain the future to Cortez after card six
    say: ["explain the future", "[i] (explain the future|futuresplain) [[to] {target}] [<place>] [<as>]"]
  change_lanes:
    about: Paladin arrives or leaves; the box asks which
    say: ["change lanes", "[i] change lanes [<how>]"]
  send_our_version:
    about: Paladin sends a copy of a person or an object
    shown: send a copy of Cortez before card five
    say: ["send a copy", "[i] send (a copy|our version) [of {target}] [<place>]"]
  disable:
    about: Paladin stops someone for the rest of the scene
    shown: disable Samuelson after card seven
    say: ["disable", "[i] disable [{target}|someone] [<place>]"]
  infer:
    about: Paladin adds context to any card
    shown: infer about card three
    say: ["infer", "[i] infer [[about|on] <card>]", "add context [to <card>]"]
  mislead:
    about: Paladin changes someone's mind with a lie
    shown: mislead Cortez after card seven
    say: ["mislead", "[i] mislead [{target}|someone] [<place>]"]
  project:
    about: Stormwell enters a host
    shown: project into Samuelson after card two
    say: ["project", "[i] project [into ({target}|someone)] [<place>]"]
  hang_up:
    about: Stormwell leaves the host
    shown: hang up after card four
    say: ["hang up", "[i] hang up [<place>]"]
  convince:
    about: Stormwell talks someone into something
    shown: convince Cortez after card three
    say: ["convince", "[i] convince [{target}|someone] [<place>]", "convince or describe"]
  describe:
    about: Stormwell tells someone what has been crossed out
    shown: describe the changes to Cortez after card three
    say: ["describe the changes", "[i] describe [the changes] [to {target}] [<place>]"]
  delay:
    about: Stormwell moves a card downstream
    shown: delay card four by one position
    say: ["delay", "[i] delay [someone|<card> [<far>]]"]
  assess:
    about: notices subtle cards
    shown: assess after card seven
    say: ["assess", "[i] assess [the scene] [<place>] [<as>]"]
  pass:
    about: gives up the turn, with no roll
    say: ["pass the turn", "[i] pass", "pass my turn"]
  cut_in:
    about: jumps the order, for one Disruption
    shown: Paladin cuts in
    say: ["({character}|{player}) (cuts in|jumps the order)", "[i] cut in"]
  edit:
    about: records a new version of a card; add "for Paladin" if it changes what Paladin does
    shown: edit card three
    say: ["(edit|change|rewrite) (<card>|it) [(for|with) {character}]", "edit", "(edit|change) fact {steps:fact}"]
  flip:
    about: turns a card face down, as a paradox
    shown: flip card five
    say: ["flip (<card>|it) [over|face down]", "flip", "<card> is a paradox", "that's a paradox", "turn <card> face down"]
  restore:
    about: turns a paradox face up
    shown: restore card five
    say: ["restore (<card>|it)", "(turn|flip) <card> (face up|back)"]
  object:
    about: objects to the last edit, or to one that you name, for one Disruption
    say: ["objection", "(i|we) object", "(objection|[i] object) to <card>"]
  own_version:
    about: declines an edit to your character, and records your own
    say: ["my own version", "my version", "i'll do it"]
  "no":
    about: drops a half-made move or an edit; after a read-through, there are no changes
    shown: never mind
    say: ["no [more] changes"]
  give_up:
    about: picks the ability that you lose
    shown: give up assess
    say: ["[i] (give up|lose|cross out) {ability}", "{ability}"]
  overrule:
    about: lets the next move stand, whatever rule it breaks
    say: ["overrule", "(we|i) overrule [you|that]", "overrule (that|the box)", "do it anyway"]
  whereabouts:
    about: tells the box that one of the cast arrives, leaves, dies or stays at a card
    shown: Samuelson stays at card four
    say: ["{target} {movement} [at|on|in] card {number:card}", "{target} {movement} (at|on|in) {this:card}"]
  add_fact:
    about: records a fact about the cast
    say: ["add a fact", "(new|record a) fact", "add to the facts"]
  add_prologue:
    about: records an addition to the prologue
    say: ["add to the prologue"]
  add_person:
    about: adds someone to the cast, and records a name
    say: ["add a bystander", "(add a|new) (person|bystander)", "name {target}"]

commands:
  how_to_play:
    about: gives the rules in brief
    shown: how do we play
    say: ["[tell (me|us)|explain] how (do we|do i|do you|to) play [this|this game]", "[read|tell (me|us)] the rules", "how does (this|the) game work"]
  stack:
    about: reads every card in order, or from the one you name
    say: ["read the stack", "read (the whole stack|the cards|all the cards|the scene)", "read [the stack] from <card>"]
  read_card:
    about: reads one card, and says where it is
    shown: read card three
    say: ["(read|play [back]) <card> [again|back]", "(where is|what's on|what is on) <card>"]
  read_on:
    about: takes up a reading that was interrupted
    say: ["keep reading", "(continue|carry on) reading", "read on"]
  changes:
    about: sums up the latest turn
    say: ["what changed", "what (has|just) changed", "what's changed"]
  crossed_out:
    about: plays a card's earlier versions
    shown: what is crossed out on card three
    say: ["(what is|what's|what was) crossed out [on <card>]"]
  lost_versions:
    about: plays all that is crossed out, and at the end the paradoxes too
    say: ["read the lost versions", "[hear|play] the lost versions", "what was lost"]
  who_is_here:
    about: says who is in the park at a card
    shown: who is here at card three
    say: ["(who is|who's) (here|there|present|in the park) [(at|on) <card>]", "(who is|who's) (at|on) <card>"]
  abilities:
    about: lists a character's abilities, and those that can be used now
    shown: what can I still do
    say: ["what can (i|{character}|{player}) still do", "what can {character} do", "(what are|read|list) (my|{whose:character}) abilities"]
  goal:
    about: gives a character's goal
    say: ["what is my goal", "(what is|what's|read) (my|{whose:character}|{players:player}) goal", "what does {character} want"]
  cost:
    about: gives the Disruption for the move in hand, or for one that you name
    say: ["what would that cost", "(what|how much) (would|does|will) (that|it|{ability}|{act}) cost"]
  how_close:
    about: gives Disruption, and the rolls that would end the game or cost an ability
    say: ["how close are we", "how close are we to the end", "(what is|what's) (the|our) disruption", "how much disruption"]
  order:
    about: gives the order of play, and who plays whom
    say: ["what is the order", "(what is|what's) the (order of play|turn order|order)", "who plays whom"]
  prologue:
    about: reads the prologue, with the table's additions
    say: ["read the prologue"]
  facts:
    about: plays the facts
    say: ["read the facts", "what are the facts", "read the facts card"]
  cast:
    about: lists everyone whom no player plays
    say: ["read the cast", "(who is|who's) in the cast"]

rules:
  card: (card [number] {number:card}|{landmark:card}|{this:card})
  place: ({side} <card>|[at] the {edge} [of the (stack|scene)])
  how: (<place> [{manner}]|{manner} [<place>])
  as: as green {iteration}
  victims: ({target} [[and] {target:second} [[and] {target:third} [and {target:fourth}]]]|[{target} and] {crowd} bystanders)
  far: (by {steps:distance} [position|positions|card|cards]|until after card {number:until})

lists:
  # These run past what is legal, so that a slip is corrected and not mistaken for something else.
  number: {range: [0, 99]}
  steps: {range: [0, 20]}
  iteration: {range: [1, 5]}
  crowd: {range: [2, 6]}
  this: {this: [this card, that card, this one]}
  side: {before: [before], after: [after]}
  edge: {start: [start, beginning], end: [end]}
  manner: {subtle: [subtly, subtle, secretly], obvious: [obviously, obvious, openly]}
  movement: {arrives: [arrives], leaves: [leaves], dies: [dies], stays: [stays, survives]}
  character: {green: ["[agent] green"], paladin: [paladin], stormwell: [stormwell, the psychic]}
  whose: {green: ["[agent] green's"], paladin: ["paladin's"], stormwell: ["stormwell's", "the psychic's"]}
  landmark:
    1: [cortez arrives]
    2: [samuelson arrives]
    3: [the argument]
    4: [samuelson leaves, the package]
    5: [the crash]
    first: [the first card]
    last: [the last card]
    mine: [my arrival, i arrive]
    green: [green arrives]
    paladin: [paladin arrives]
  target:
    cortez: [cortez, person one]
    samuelson: [samuelson, person two]
    # The two phrases sound alike, and as an answer they mean the same.
    bystander: ["[a|another] bystander", add a bystander, someone new]
    object: [an object, a thing]
    green: ["[agent] green", myself]
    green_1: [green one]
    green_2: [green two]
    green_3: [green three]
    green_4: [green four]
    paladin: [paladin]
    stormwell: [stormwell, the psychic]
  ability:
    jump: [jump]
    use_force: [use force, force]
    overpower: [overpower]
    futuresplain: [futuresplain, explain the future]
    assess: [assess]
    change_lanes: [change lanes]
    send_our_version: [send our version, send a copy]
    disable: [disable]
    infer: [infer]
    mislead: [mislead]
    project: [project]
    hang_up: [hang up]
    convince: ["convince [or describe]", describe]
    delay: [delay]
  act:
    flip: [a flip, flipping, a paradox]
    objection: [an objection]
    cut_in: [cutting in]

spellings:
  stormwell: [storm well]
  "stormwell's": [storm wells]
  "paladin's": [paladins]
  futuresplain: [futures plain]

options:
  card_limit:
    about: how many edits fill a card
    default: "3"
    choices:
      "2": [allow two edits, allow two edits (a|per) card]
      "3": [allow three edits, allow three edits (a|per) card]
      "5": [allow five edits, allow five edits (a|per) card]
      none: [allow unlimited edits]
  read_through:
    about: where a read-through starts
    default: change
    choices:
      change: [start reading at the change]
      whole: [always read the whole stack]

topics:
  game:
    names: [palimpsest, game, rules, turn, turns]
    text: >-
      On your turn, use one ability, which usually adds a card. I read on from there, and you edit or flip
      whatever would change. Then you roll. When the roll and Disruption make ten, the story is fixed.
      If you're stuck, {say} <give me an example>.
  stack:
    names: [stack, scene stack, scene, card, cards]
    text: The scene is a stack of cards in time order, and each card is one moment. You add new ones anywhere, and rewrite later ones.
  abilities:
    names: [abilities, ability, pass, passing]
    text: "Each character has five or six abilities. A turn uses one, or you pass, with no roll. For yours, ask <what can I still do>."
  green:
    names: [agent green, green, time corps]
    text: Agent Green serves the Time Corps, which guards history. Green must stop Samuelson's cure, and keep Paladin alive.
  paladin:
    names: [paladin, protocol]
    text: Paladin works for the Protocol, an agency in a parallel world. It arranged Cortez's death, so that Samuelson would invent a cure.
  stormwell:
    names: [stormwell, psychic]
    text: Stormwell is a psychic who loves Cortez, and can enter other people's minds in the past.
  subjects:
    names: [cortez, samuelson, cure, antiviral]
    text: Cortez dies in a crash, just after a quarrel with Samuelson. That death drives Samuelson to invent a cure, an antiviral that saves millions.
  lost:
    names: [lost versions, crossed out cards]
    text: An edit crosses out what a card used to say. Those old words, and the flipped cards, are the lost versions.
  prologue:
    names: [prologue, margins, in the margins]
    text: "The prologue is how the park stands before the first card. It's kept in the margins, with the facts and the cast. {Say} <read the prologue>."
  disruption:
    names: [disruption]
    text: >-
      Disruption is time fighting back. It starts at one and never falls. Some abilities add to it,
      and so does each paradox, objection and cut-in. When it and a roll make ten, the game ends.
  paradox:
    names: [paradox, paradoxes, flipping, flip, face down, restore, restoring]
    text: >-
      A card that has become impossible, or would change entirely, is flipped face down, for one Disruption.
      A roll at or under the number of those costs an ability. Restoring one is free, but refunds nothing.
  editing:
    names: [editing, edits, edit, read through, my own version]
    text: >-
      After your ability, change what would likely change, keeping at least one old detail on each card.
      Go downstream only, in one pass. Another player's character needs their yes:
      on a card that isn't theirs, {say} <edit card three for Paladin>.
  downstream:
    names: [downstream, upstream, position, positions]
    text: Downstream is later in the scene, and upstream is earlier. A card keeps its number wherever it sits.
  subtle:
    names: [subtle cards, subtle card, subtle, obvious, subtly, obviously]
    text: Nobody else can act on a subtle card until they assess. Anyone can react to an obvious one.
  objections:
    names: [objections, objection]
    text: "If an edit seems unlikely, {say} <objection> before the roll, and tell the table why. It costs one Disruption, and the edit stands."
  cutting_in:
    names: [cutting in, cut in, jumping the order]
    text: "Before a player names an ability, {say} <Paladin cuts in>, with your own name. It costs one Disruption, and you go ahead of them from then on."
  rolling:
    names: [rolling, roll, ending, locked, locking, timeline]
    text: >-
      Each turn ends with a die. At or under the number of paradoxes, you lose an ability. Then, if it and Disruption
      make ten, the game ends. It also ends when nobody can act, or when you all agree.
  full:
    names: [full cards, full card, full]
    text: A full card takes no more edits, but can be flipped. Three edits fill one, unless you've changed that.
  loops:
    names: [closed loops, closed loop]
    text: When an earlier Green acts on what a later one knows, each card edited for it costs one Disruption.
  iterations:
    names: [iterations, iteration]
    text: Each time Green jumps in is a new iteration, numbered one to three. They can meet, and later ones know what earlier ones learned.
  bystanders:
    names: [bystanders, bystander, cast, facts, fact]
    text: >-
      Another player voices Cortez, Samuelson or a bystander, and what they make up stays true.
      I can't understand recordings, so tell me what changes, as in <Samuelson stays at card four>.
  communicating:
    names: [communicating, talking]
    text: Green can only explain the future, Paladin can only mislead, and Stormwell can only convince or describe.
  overruling:
    names: [overruling, overrule]
    text: "If I refuse a move and the table disagrees, {say} <overrule>, then the move again. The journal notes it."
  jump:
    names: [jump, jumping, arrive, arriving, leave, leaving, exit]
    text: Green arrives anywhere, up to three times, or leaves after arriving. Either can be subtle. It's free.
  use_force:
    names: [use force, force]
    text: While in the scene, Green kills one or more people who are there, subtly or obviously. Each death costs one Disruption.
  overpower:
    names: [overpower, overpowered]
    text: While in the scene, Green stops one person from acting, until that same Green does something else downstream. It's free.
  futuresplain:
    names: [futuresplain, explaining the future, explain the future]
    text: While in the scene, Green tells someone the truth about the future. Telling an earlier Green costs one Disruption for each card edited.
  assess:
    names: [assess, assessing]
    text: >-
      Green or Paladin, while in the scene, notices every subtle card upstream, and can act on them downstream.
      Stormwell needs no host, and assesses once, for good.
  change_lanes:
    names: [change lanes, changing lanes]
    text: Paladin first arrives anywhere. Each later leaving or arrival comes downstream of the last. Either can be subtle. It's free.
  send_our_version:
    names: [send our version, send a copy, copies, copy]
    text: >-
      Paladin sends a briefed copy of Cortez, Samuelson, a bystander, or something you could carry, to anywhere in the stack.
      Each card edited costs one Disruption.
  disable:
    names: [disable, disabled]
    text: While in the scene, Paladin injures someone or knocks them out, for the rest of it, and stays free to act.
  infer:
    names: [infer]
    text: Paladin adds background or a motive to any card, without changing what anyone does. It's free.
  mislead:
    names: [mislead]
    text: While in the scene, Paladin changes someone's mind, by deceit alone. It's free.
  project:
    names: [project, projecting, projection, host]
    text: Stormwell takes over someone in the park, from that card until hanging up. One host at a time. It's free.
  hang_up:
    names: [hang up, hanging up]
    text: Stormwell leaves the host, and can then project into someone else, further downstream. It's free.
  convince:
    names: [convince, describe, convince or describe, describe the changes]
    text: >-
      Through a host, Stormwell talks someone into something, or tells them what is crossed out upstream.
      Each card edited costs one Disruption.
  delay:
    names: [delay]
    text: >-
      Through a host, Stormwell pushes a card downstream, at one Disruption for each position.
      A player's exit can't be delayed.
