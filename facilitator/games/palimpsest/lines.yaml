welcome:
  premise: In a park, Cortez argues with Samuelson, then dies in a crash. You are time travellers.
  casting: "{green} is Agent Green, {paladin} is Paladin, and {stormwell} is Stormwell."
  begin: "{Say} <begin>."

brief:
  green:
    short: >-
      {player}, you are Agent Green. That death drives Samuelson to invent a cure.
      Prevent it, but keep Paladin alive.
    story: >-
      You serve the Time Corps, which guards history from outside it. Someone called Cortez has died too soon.
      Because of that, a researcher, Samuelson, will invent a cure, an antiviral that saves millions. It was never meant to exist.
    goal: >-
      Your goal: Samuelson must never invent that cure. Saving Cortez is the likeliest way.
      And Paladin is your ancestor, so Paladin has to survive.
    abilities: >-
      You can jump into the scene up to three times, and out again. Once there, you can use force to kill,
      overpower someone, explain the future, or assess, to notice what others did subtly.
  paladin:
    short: "{player}, you are Paladin. You arranged the crash, because your world needs that cure."
    story: >-
      You work for the Protocol, in a parallel world where millions will die without a cure.
      Your side arranged the crash that killed Cortez, because it drives Samuelson to invent that cure.
    goal: >-
      Your goal: Samuelson must invent the cure, Genomic Rewrite Therapy. The death of Cortez is the likeliest way, but any will do.
    abilities: >-
      You can change lanes, to arrive and leave, but never to go back in time. Once there, you can disable someone,
      mislead them, or assess. From anywhere, you can send a copy of a person or a thing, or infer what lies behind a card.
  stormwell:
    short: "{player}, you are Stormwell, a psychic who loves Cortez. Save Cortez, or learn why Cortez died."
    story: >-
      You're a psychic, and you love Cortez. Five minutes ago you woke, knowing that Cortez was dead,
      and that somebody had bent history to do it.
    goal: "Your goal: save Cortez, or else learn why Cortez had to die."
    abilities: >-
      You can project into someone in the park, and hang up to leave them. Through them you can convince people,
      describe what has changed, or delay a card. Assess once, and nothing subtle gets past you again.
  next: "{Say} <next>."
  next_again: {text: Say next., typed: 'Type "next".'}

prologue:
  time: It's the tenth of July, sometime in the twenty-tens, at seventeen past eleven. Twenty three degrees, some cloud, no rain.
  place: Woodland Park is a little neighbourhood park, in a city that you know. It has a duck pond, and now and then a jogger.
  cars: Four cars stand in the lot, engines off. Cortez sits in one. Samuelson is a mile away, and driving closer.
  added: {text: "{story}", unless_blank: skip}
  ask: What shall I add to the prologue?
  extended: That's in the prologue.

opening:
  park: It's a July morning in Woodland Park, with its duck pond and four parked cars.
  cards: The scene is a stack of five cards.

lately: "The latest moves: {deeds}."

turn:
  yours: "{player}, as {who}."
  what: What do you do?
  all_passed: "Everyone has passed. If you're content, {say} <end the game>."

cut_in: "{who} cuts in ahead of {other}, from now on."
overrule: Tell me the move, and I'll let it stand.
overruling: I'll let it stand.

ask:
  way: Arriving, or leaving?
  position: Where in the stack?
  onward: "Where? Anywhere {first}."
  range: "Where? From {first}, to {last}."
  among: "Where: {places}?"
  iteration: "Which of you: {selves}?"
  subtle: Subtly, or obviously?
  distance: "By how many positions? Up to {room}, at one Disruption each."
  infer: Which card will you explain?
  delay: Which card will you delay?
  use_force: "Who dies, at one Disruption each: {people}?"
  overpower: "Overpower whom: {people}?"
  futuresplain: "Who hears it: {people}?"
  send_our_version: "A copy of {people}?"
  disable: "Disable whom: {people}?"
  mislead: "Mislead whom: {people}?"
  project: "Into whom: {people}?"
  convince: "Convince whom: {people}?"
  describes: "Who hears it: {people}?"

label:
  arrives: "{who} arrives"
  leaves: "{who} leaves"
  use_force: "{who} kills {whom}"
  overpower: "{who} overpowers {whom}"
  futuresplain: "{who} explains the future to {whom}"
  assess: "{who} assesses"
  send_our_version: "A copy of {whom} arrives"
  disable: "{who} disables {whom}"
  mislead: "{who} misleads {whom}"
  project: "{who} projects into {whom}"
  hang_up: "{who} leaves {whom}"
  convince: "{who} convinces {whom}"
  describes: "{who} describes the changes to {whom}"
  delay: "{who} delays card {card}"

between:
  upstream_downstream: "between cards {upstream} and {downstream}"
  upstream: "last, after card {upstream}"
  downstream: "first, before card {downstream}"

card:
  placed: "{label}. That's card {card}, {between}."
  moved: "Card {card} now comes {between}."
  sits: "It comes {between}."
  face_down: "Card {card} is face down."
  context: {text: "Paladin infers: {story}", unless_blank: skip}
  full: That card is full.
  clean: "Nothing is crossed out on card {card}."
  once: "Card {card} once said: {story}"
  then: "And then: {story}"
  never: "Card {card} never happened: {face}"
  nothing_lost: Nothing has been crossed out or flipped.

details:
  arrives: Describe your arrival.
  leaves: Describe how you leave.
  use_force: How does it happen?
  overpower: How do you overpower them?
  futuresplain: What do you tell them? No lies.
  send_our_version: Describe the copy, and what it's here for.
  disable: How? Are they hurt, or unconscious?
  mislead: What lie do they believe?
  project: What do you do, as them?
  convince: What do you talk them into, and how?
  describes: Which crossed-out moment do you tell them about?
  delay: How do you hold things up?
  infer: "What lies behind card {card}? It can't change what anyone does."

assess:
  not_yet: "Until you assess, you can't act on {cards}."
  not_here: "At this point {who} hasn't noticed {cards}."
  unseen: "A reminder: {whom} shows only on subtle {cards}, which {who} hasn't assessed. Your call, or {say} <undo>."
  found: "From there on, you can act on {cards}."
  nothing: There's nothing subtle upstream that's new to you.
  for_good: From now on, you sense every subtle card.

warn:
  absent: "By my count, {who} isn't in the park then. Your call."
  dead: "By my count, {who} died at card {card}. Your call."
  overpowered: "By my count, {who} is overpowered, since card {card}. Your call."
  disabled: "By my count, {who} is disabled, since card {card}. Your call."
  ancestor: Remember, Green. Without Paladin you are never born.

misfit:
  absent: "But {who} isn't here."
  dead: "But {who} is dead by now."
  overpowered: "But {who} is overpowered."
  disabled: "But {who} is disabled."
  overlap: But Stormwell already has a host.

first:
  outside:
    green: {text: "To act in the park, you must arrive there.", hint: once}
    paladin: {text: "From afar, you can send a double of someone, or infer the motive behind a card.", hint: once}
    stormwell: {text: "You act by projecting your mind into someone. Assessing reveals subtle cards.", hint: once}
  inside:
    green: {text: "Force kills, overpowering holds someone still, and assessing reveals subtle cards.", hint: once}
    paladin: {text: "Disabling knocks someone out, misleading is lying, and assessing reveals subtle cards.", hint: once}
    stormwell: {text: "Hanging up leaves your host, and a delay moves a card later.", hint: once}
  voices: "Another player speaks for whoever you talk to. What they make up stays true: {say} <add a fact> to keep it."
  speech: >-
    Each of you has only one way to communicate. Green explains the future, Paladin misleads,
    and Stormwell convinces or describes.
  edit: >-
    An edit should be a reasonable, likely result, and keep at least one old detail.
    If nothing would be left, or the card is impossible, flip it instead.

edit:
  ask: "Card {card}. What does the whole card say now?"
  own: "{other}, give your own version of card {card}."
  consent: "Card {card} involves {who}, so tell {other} your change. {other}, {say} <yes>, or <my own version>."
  flipping: "Flip card {card}?"
  looping: Is that a closed loop, with an earlier Green acting on what a later one knows?

news:
  edited: "Card {card} is changed."
  filled: "Card {card} is changed, and now it's full."
  card_flipped: "Card {card} is a paradox."
  card_restored: "Card {card} is face up again."
  objected: "Objection to card {card}. The edit stands."
  disruption: "Disruption is {total}."
  overruled: Overruled.

roll:
  ask: "{player}, {say} <roll> when you're ready."
  ask_after: Any changes, or roll?
  ask_own: "{player}, roll your die. What did you get?"
  ask_own_after: Any changes? If not, tell me your roll.
  face: "A {roll}."
  loses: "With {paradoxes} in the stack, that costs an ability."
  holds: "With Disruption, that makes {total}. Time holds."
  ends: "With Disruption, that makes {total}. The timeline locks."
  which: "{player}, which do you give up: {abilities}?"
  lost: "{who} loses {ability}."
  lost_last: "{who} loses {ability}, and has nothing left."

end:
  spent: Nobody can change anything more.
  final: This is how it happened, for good.
  offer: "For what might have been, {say} <read the lost versions>. For your goals, {say} <next>."
  next: "For your goals, {say} <next>."
  green: "{player}, Agent Green came to stop the cure, and to keep Paladin alive. How far did you get?"
  paladin: "{player}, Paladin needed Samuelson to invent the cure. How far did you get?"
  stormwell: "{player}, Stormwell wanted to save Cortez, or to learn why. How far did you get?"
  over: The moment is set. Thank you for playing.

hint:
  place: {text: "For instance: after card two; before the argument; or at the end.", hint: once}
  one_go: {text: "You can give a whole move at once, as in <arrive after card two, subtly>.", hint: once}
  one_go_projecting: {text: "You can give a whole move at once, as in <project into Cortez after card two>.", hint: once}
  cut_in: {text: "Anyone may take this turn first, for one Disruption, as in <{phrase}>.", hint: once}
  break_in:
    text: "Now the read-through. If a card would change, break in with <edit this card>. If it's now impossible, <flip this card>."
    typed: 'Now the read-through. If a card would change, edit it, as in "edit card three". If it is now impossible, flip it.'
    hint: once
  object: {text: "If that seems unlikely, anyone may {say} <objection>.", hint: once}
  subtle: {text: "Others can't react to a subtle card until they spend a turn to assess.", hint: once}
  ten: {text: "Disruption is the strain on time. When it and a roll make ten, the game ends.", hint: once}
  say_why: {text: Tell the table why., hint: once}
  overrule: {text: "If the table disagrees, {say} <overrule>.", hint: once}
  goal: {text: "Afterwards, {say} <next>.", hint: once}

facts:
  ask: What's the fact?
  added: "That's fact {number}."
  one: {text: "Fact {number}: {story}", unless_blank: skip}
  none: "No facts yet. {Say} <add a fact>."

cast:
  name: "The bystander is {who}. What shall we call them?"
  copy: "I'll call the copy {who}."
  all: "Besides you three: {people}."
  arrives: "Noted: {who} arrives at card {card}."
  leaves: "Noted: {who} leaves at card {card}."
  dies: "Noted: {who} dies at card {card}."
  stays: "Noted: {who} stays, at card {card}."
  still_leaves: {text: "If {who} no longer leaves, {say} <{who} stays at card {card}>.", hint: once}
  still_dies: {text: "If {who} now lives, {say} <{who} survives card {card}>.", hint: once}

here:
  people: "At card {card}: {people}."
  nobody: "At card {card}, nobody is in the park."
  host: "Stormwell is inside {who}."
  stopped: "Unable to act: {people}."
  leaving: "Leaving: {people}."
  dead: "Dead: {people}."

where:
  stack: "{cards}, {paradoxes}, and Disruption {total}."
  acting: "It's the turn of {who}. {deed}."
  drafting: "{who} has chosen {ability}."
  order: "{order}."

sheet:
  who: "{player} is {who}."
  held: "{who} has {abilities}."
  lost: "Lost: {abilities}."
  spent: "{who} has no abilities left."

changes:
  none: Nothing has changed yet.
  inferred: "Paladin inferred something about card {card}"
  edited: "Edited: {cards}."
  flipped: "Flipped: {cards}."
  restored: "Face up again: {cards}."
  cost: "It added {cost} to Disruption."
  free: It added no Disruption.

close:
  disruption: "Disruption is {total}."
  safe: No roll can end the game yet.
  ends: "{faces} would end the game."
  ability: "{faces} would cost an ability."

cost:
  green: Force costs one Disruption a death. A closed loop costs one for each card edited. The rest is free.
  paladin: Sending a copy costs one Disruption for each card that you then edit. The rest is free.
  stormwell: >-
    Convincing or describing costs one Disruption for each card edited, and delay costs one for each position. The rest is free.
  jump: Jumping is free.
  use_force: One Disruption for each death.
  overpower: Overpowering is free.
  futuresplain: It's free, unless you tell an earlier Green. Then each card that you edit costs one Disruption.
  assess: Assessing is free. Green alone pays one Disruption for each card edited in a closed loop.
  change_lanes: Changing lanes is free.
  send_our_version: One Disruption for each card that you then edit.
  disable: Disabling is free.
  infer: Inferring is free.
  mislead: Misleading is free.
  project: Projecting is free.
  hang_up: Hanging up is free.
  convince: One Disruption for each card that you then edit.
  delay: One Disruption for each position that the card moves.
  edit: An edit is free, unless someone objects.
  paid_edit: This turn, each card that you edit costs one Disruption.
  loop_edit: An edit is free, unless it's a closed loop. Then it costs one Disruption.
  flip: A flip costs one Disruption, and makes every roll more likely to cost an ability.
  objection: An objection costs one.
  cut_in: Cutting in costs one Disruption.

options:
  card_limit: "A card is full after {edits}."
  card_limit_none: Cards never fill up.
  read_through_whole: I'll read the whole stack each turn.
  read_through_change: I'll read from the change.

# Why the rules stop a move. Each has a line under `waived`, unless it cannot be overruled.
rule:
  lost: "{who} has lost {ability}."
  iterations: Green can jump in only three times.
  assessed: Stormwell has already assessed, and that holds for good.
  stack_full: "The stack holds {most} cards at most."
  face_down: "Card {card} is face down."
  face_up: "Card {card} is already face up."
  too_far: "Card {card} can move by {room} at most."
  last_card: "Card {card} is already last."
  absent: "{who} has to be in the scene for that."
  no_host: Stormwell has to be projected into someone for that.
  left: "{who} already leaves at card {card}."
  lanes: "Paladin can't go back in time, so it has to come after card {card}."
  already_here: Paladin is already here, and has to leave before arriving again.
  overlap: "Stormwell has one host at a time, and that would overlap the projection at card {card}."
  hung_up: "That projection already ends at card {card}."
  nothing_crossed_out: Describing needs something crossed out upstream.
  exit: "Card {card} is a player's exit, which can't be delayed."
  full: "Card {card} is too full to take any more."
  assess_last: Stormwell's assess goes last in the stack.
  dead: "{who} is dead from card {card} on."
  overpowered: "{who} is overpowered at card {card}, and can't act."
  disabled: "{who} is disabled at card {card}, and can't act."
  no_copy: The Protocol has no copies of the three of you.
  self: That needs someone other than yourself.
  out_of_reach: Stormwell is miles away. Only the host is within reach.
  target_absent: "{who} has to be in the scene too."
  assess_changes: Assessing changes no card by itself, and it found nothing new to act on.
  own_card: "Card {card} is the one you've just written."
  upstream: "Changes only go downstream, and we've reached card {card}."
  consent: "That needs a yes from the player of {who}, who is away."

waived:
  lost: a lost ability was used
  iterations: Green jumped in more than three times
  assessed: Stormwell assessed again
  absent: someone acted from outside the scene
  no_host: Stormwell acted with no host
  left: Green left twice
  lanes: Paladin went back in time
  already_here: Paladin arrived while already there
  overlap: two projections overlapped
  hung_up: a projection ended twice
  nothing_crossed_out: Stormwell described with nothing crossed out
  exit: an exit was delayed
  full: a full card was changed
  assess_last: Stormwell assessed in mid-scene
  dead: a death was set aside
  overpowered: someone acted while overpowered
  disabled: someone acted while disabled
  no_copy: a player's character was copied
  out_of_reach: force reached Stormwell
  target_absent: the target was outside the scene
  assess_changes: an assessment changed a card
  own_card: the new card was changed at once
  upstream: a change went upstream
  consent: a character was changed while its player was away

forward:
  place: "It would work {place}."
  card: "Card {card} would work."
  iteration: "Try it as Green {iteration}."
  target: Choose someone else.
  shorter: Choose a shorter delay.
  arrive: "{Say} <arrive> first."
  project: "{Say} <project> first."
  hang_up: "{Say} <hang up> first."
  full: You can still flip it.
  face_down: "In a read-through, <restore card {card}> turns it up."
  own_card: "To mend it, {say} <record card {card} again>."
  consent: Someone can play for them.
  ahead: "Card {card} is still open."
  roll: What's left is to roll.

refuse:
  not_theirs: "{owner} has {ability}, and it's the turn of {who}."
  no_body: "Stormwell only comes to the park inside someone. {Say} <project>."
  no_card: "There's no card {card}. They run from one to {last}."
  which_card: Which card? Give its number with the move.
  which_side: "{Say} <before card {card}>, or <after card {card}>."
  what_with: "{Say} <read card {card}>, <edit card {card}>, or <flip card {card}>."
  no_landmark: "{who} hasn't arrived anywhere yet. Give a card's number."
  no_person: "There's no {who}. The cast runs to person {last}. For someone new, {say} <add a bystander>."
  not_a_person: That needs a person. Only Paladin's copies can be objects.
  one_target: That takes one person at a time.
  upstream_delay: A delay moves its card downstream, by one position or more.
  no_edit: There's no edit to object to in this turn.
  objected: "The edit to card {card} has had its objection."
  not_edited: "Card {card} hasn't been edited in this turn."
  rolled: An objection has to come before the roll.
  fact: "Facts never change. You can {say} <add a fact>."
  who_cuts_in: "I can't tell voices apart. {Say} <{who} cuts in>, with your own name."
  own_turn: "It's already the turn of {who}."
  spent: "{who} has no abilities left."
  away: "The player of {who} is away."
  too_late: It's too late to cut in once an ability is named. Try as the next turn begins.
  die: A die shows one to six.
  named: "They have a name already. To hear everyone, {say} <read the cast>."
  own_whereabouts: I follow you three by your abilities. Tell me only about the others.
  not_in_cast: "Give their number, as in person three. For someone new, {say} <add a bystander>."
  one_ability: "It's one ability a turn. {Say} <roll> to end this one."
  reading: "You can edit, flip or restore a card, or <keep reading>. {Say} <roll> to end the turn."
  reading_own: "You can edit, flip or restore a card, or <keep reading>. To end the turn, tell me your roll."
  ability_first: An ability comes first, then the changes, then the roll.
  cast: The characters are settled. Undo goes back to the choice.
  locked: "The timeline is locked. {Say} <next>, or <undo>."

undo:
  ability: "{ability}, by {who}"
  character_taken: that choice of character
  briefed: the start of that brief
  scene_opened: the opening of the scene
  passed: that pass
  order_jumped: cutting in
  drafted: the last part of that move
  draft_dropped: dropping that move
  card_described: "the details of card {card}"
  context_added: "the inference about card {card}"
  edit_proposed: "starting to edit card {card}"
  consent_answered: "the answer about card {card}"
  flip_proposed: "asking to flip card {card}"
  query_closed: that answer
  card_edited: "the edit to card {card}"
  card_flipped: "the flip of card {card}"
  card_restored: "restoring card {card}"
  objected: the objection
  reading_skipped: ending the read-through
  turn_roll: the roll
  ability_lost: giving up that ability
  overrule_called: the overrule
  addition_asked: starting that recording
  addition_dropped: that skip
  fact_added: the last fact
  prologue_extended: the addition to the prologue
  person_added: the new bystander
  person_named: the bystander's name
  person_moved: "what you told me about card {card}"
  goal_reviewed: moving on to that goal
  game_ended: the ending
  step: that step

talk:
  green: Did Agent Green stop the cure, and keep Paladin alive?
  paladin: Did Paladin get Samuelson to invent the cure?
  stormwell: Did Stormwell save Cortez, or learn why Cortez died?

journal:
  casting: "{green} played Agent Green, of the Time Corps. {paladin} played Paladin, of the Protocol. {stormwell} played Stormwell, who loved Cortez."
  ability_used: {section: "Turn {turn}: {character}"}
  infer: {section: "Turn {turn}: {character}", prose: "Paladin sees what lies behind card {card}."}
  card: {prose: "{label} (card {card}, {between})."}
  card_delayed: {prose: "Card {card} slips downstream, and now comes {between}."}
  card_described: {story: {text: "{story}", unless_blank: skip}}
  context_added: {story: {text: "{story}", unless_blank: skip}}
  edited: {prose: "Card {card} goes differently."}
  own_version: {prose: "Card {card} goes differently, as {character} tells it."}
  lost: {crossed_out: {text: "{story}", unless_blank: skip}}
  card_flipped: {prose: "Time can't make card {card} fit. It becomes a paradox.", crossed_out: "{face}"}
  card_restored: {prose: "Card {card} is possible again.", story: "{face}"}
  objected: {prose: "Someone finds that unlikely. Time strains, and the change stands."}
  order_jumped: {section: Out of turn, prose: "{character} pushes in ahead of {ahead_of}."}
  overruled: {aside: "The table overruled the box: {rule}."}
  fact_added: {note: "A fact: {story}"}
  prologue_extended: {note: "Added to the prologue: {story}"}
  arrives: {aside: "At card {card}, {person} now arrives."}
  leaves: {aside: "At card {card}, {person} now leaves."}
  dies: {aside: "At card {card}, {person} now dies."}
  stays: {aside: "At card {card}, {person} now stays, alive."}
  holds: {aside: "Disruption {disruption}, and a roll of {roll}. Time holds."}
  ends: {aside: "Disruption {disruption}, and a roll of {roll}. The timeline locks."}
  ability_lost: {prose: "The paradoxes take their price: {character} loses {ability}."}
  abilities: {prose: "Nobody can change anything more, and the timeline locks."}
  agreement: {prose: "The three let the moment be, and the timeline locks."}

example:
  welcome: One of you might warn the victim. Another might then send a double, to make sure of the crash.
  briefing:
    green: You might arrive before the crash, and hold Cortez back from the car.
    paladin: If Cortez is saved, you might lie to Samuelson, and say that Cortez is dead.
    stormwell: You might take over Samuelson's mind, and turn the argument into an apology.
  choosing:
    pass: "Nothing is open to you just now, so {say} <pass the turn>."
    green:
      arrive: "You might turn up as a jogger, in time to overhear the argument. {Say} <arrive>."
      leave: "You might slip away before anyone asks questions. {Say} <leave the scene>."
      use_force: "You might kill Samuelson, so that no cure is ever made. {Say} <use force>."
      overpower: "You might pin Cortez to the bench until the road is clear. {Say} <overpower>."
      futuresplain: "You might tell Cortez about the crash. {Say} <explain the future>."
      assess: "You might scan the park for anyone in hiding. {Say} <assess>."
    paladin:
      arrive: "You might step out from behind the trees, to keep watch on Cortez. {Say} <arrive>."
      leave: "You might slide home before you're caught. {Say} <leave the scene>."
      send_our_version: "You might send a second Cortez, to die in the crash instead. {Say} <send a copy>."
      disable: "You might knock out whoever is about to warn Cortez. {Say} <disable>."
      infer: "You might reveal what the argument is really about. {Say} <infer>."
      mislead: "You might tell Cortez of an emergency at home. {Say} <mislead>."
      assess: "You might look round for anyone in hiding. {Say} <assess>."
    stormwell:
      project: "You might enter Samuelson's mind, just before the argument. {Say} <project>."
      hang_up: "You might leave this host, to be free for another. {Say} <hang up>."
      convince: "You might beg Cortez to walk home. {Say} <convince>."
      describe: "You might tell Cortez how this moment went before. {Say} <describe the changes>."
      delay: "You might hide the car keys, so that the crash comes later. {Say} <delay>."
      assess: "You might reach out, and sense everything hidden in the park. {Say} <assess>."
  asking: For example, <{phrase}>.
  details:
    arrives:
      green: "For example: I blink in behind the toilets, dressed as a park keeper."
      paladin: "For example: the air ripples by the pond, and I'm there, feeding the ducks."
    leaves:
      green: "For example: I tap my wrist, and vanish with a crack."
      paladin: "For example: I walk behind an oak, and never come out."
    use_force: "For example: one silent shot, from across the pond."
    overpower: "For example: I twist their arm, and pin them to the bench."
    futuresplain: "For example: if you drive out of here in the next five minutes, you will die."
    send_our_version: "For example: she looks just the same, and has orders to take the car."
    disable: "For example: a needle in the neck, and they slump on the grass."
    mislead: "For example: I say that their house is on fire, and that they must drive home now."
    project: "For example: I stop short, unclench my fists, and look for Cortez."
    convince: "For example: I take their hand, and talk them into leaving the car here."
    describes: "For example: last time, you threw that package in the pond. I saw it."
    delay: "For example: I drop the car keys down a drain."
    infer: "For example: the package holds Samuelson's stolen research."
  reading:
    green: "If you've warned Cortez, the crash may not happen. You'd {say} <edit card five>, or <flip card five>. If nothing changes, roll."
    paladin: "If you've lied to Samuelson, the argument may go differently. You'd {say} <edit card three>. If nothing changes, roll."
    stormwell: "If you're inside Samuelson, there may be no quarrel. You'd {say} <edit card three>. If nothing changes, roll."
  rolling: With Disruption at four, a roll of five makes nine, and we play on. A six makes ten, and ends the game.
  consent: "If they want your character to run away, and you agree, {say} <yes>. If you'd stand your ground, <my own version>."
  editing:
    green: "For example: Cortez pulls out of the lot, remembers my warning, and brakes just in time."
    paladin: "For example: Samuelson drives off in tears, believing my lie. Cortez keeps the package."
    stormwell: "For example: Samuelson walks over to the bench, and I make them apologise."
  looping: If Green one ducks only because Green two saw the shot, that's a closed loop.
  flipping: If Cortez is already dead, Cortez can't drive away, so that card is flipped.
  losing: For example, <{phrase}>. Choose the one that you'll miss least.
  adding:
    facts: "For example: Cortez and Samuelson used to share a laboratory."
    prologue: "For example: roadworks have closed the north gate."
    name: For example, Dana the dog walker.
  final: "{Say} <read the lost versions> to hear what was crossed out, or <next> to talk about your goals."
  goals:
    green: "For example: Cortez lives, so there's no cure. But Paladin is badly hurt, and I may never be born."
    paladin: "For example: Cortez survived, but Samuelson believes otherwise, so we'll get our cure."
    stormwell: "For example: I couldn't save Cortez, but I know who did it, and why."
  over: "To hear it once more, {say} <read the stack>."

meaning:
  welcome: >-
    You will rewrite those few minutes, card by card.
    In seating order, you are Agent Green, Paladin and Stormwell, and each wants a different ending.
    To swap, {say} <player two plays Green>. For the rules, ask <how do we play>.
  choosing: Choose one ability. Most add a card to the scene.
  asking:
    way: Say whether you're coming into the park, or going out of it.
    position: The cards are in time order. Say when yours happens, by naming the card before it or after it.
    iteration: Green is in the park more than once. Say which arrival does this.
    targets: Say whom you do this to. A bystander is any passer-by that you invent.
    card: Give the number of a card that is already in the stack.
    distance: Say how many cards it should slip past. Each costs one Disruption.
    subtle: Anyone can react to an obvious card. Nobody else can react to a subtle one, until they spend a turn to assess.
  details:
    arrives: Say in a sentence where you appear, and how. That goes on the card.
    leaves: Say in a sentence how you go. That goes on the card.
    use_force: Say in a sentence how you kill them. That goes on the card.
    overpower: Say how you hold them. They can't act until this Green does something else.
    futuresplain: Give the gist of what you reveal about the future. It has to be true.
    send_our_version: A double arrives from your own world. Say what it's like, and what its orders are.
    disable: Say how you put them out of action, for the rest of the scene.
    mislead: Say what you trick them into believing. It has to be false.
    project: You now control that person. Say what you have them do first.
    convince: Speaking through your host, say what you persuade them to do. They will do it.
    describes: Tell them about something that has since been crossed out. They may act on it.
    delay: Say what your host does to make that moment come later.
    infer: Add a motive or some background to that card. What people do stays the same.
  reading: >-
    Your move may change what happens later. Edit a card that would go differently, or flip one that is now impossible.
    When you're done, a roll ends your turn.
  rolling: A die ends each turn. At or under the number of face-down cards, you lose an ability. If it and Disruption make ten, the game ends.
  consent: Nobody changes what your character does without your leave. Accept their change, or tell it your own way.
  editing: Tell the whole card again, as it now happens. Keep at least one detail of the old version.
  looping: It's a closed loop if an earlier Green does this only because of what a later one learned. That costs one Disruption.
  flipping: A flipped card is a paradox, and never happened. It costs one Disruption, and makes losing an ability likelier.
  losing: Your roll was no higher than the number of face-down cards, so one of your abilities is gone for good.
  adding:
    facts: A fact is something made up about the cast, which stays true from now on.
    prologue: The prologue is how things stand before the first card. Add anything that you've agreed on.
    name: Give this passer-by a name. When you speak to me, go on using their number.
  final: Nothing can change any more. What I've read is what really happened.
  goals: There's no score. Tell the others whether your character got what they came for.
  over: The story is finished, and saved.
