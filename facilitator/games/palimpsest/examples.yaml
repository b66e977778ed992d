# Model-written examples of free speech. docs/understanding.md explains the headings and how to retrain.
fillers:
  who: Cortez | Samuelson | Cortez | Samuelson | a bystander | the jogger | Paladin | Green
  character: Green | Paladin | Stormwell | Agent Green
  card: |
    card {pip} | card {pip} | card seven | the argument | the crash | the third card | number {few} | the last card | the bit with the package
    the one where they argue | the card about the pond
  place: |
    after {card} | before {card} | just before {card} | right after {card} | at the very start | at the end | between cards two and three
    before Samuelson shows up | after Cortez parks | before he drives off
  at: "{place} | {place} | now | here"
  how: subtly | obviously | quietly | without anyone noticing | in plain sight | openly | sneakily
  will: I | I | I | {player} wants to | {player} will | {character} is going to | I'll | I want to | I'm going to | I'd like to | let me | can I
  ability: assess | jump | overpower | delay | infer | mislead | disable | use force | project | change lanes

deniable: |
  flip card {pip} | edit card {pip} | kill {who} | jump in | pass | object | cut in | hang up | flip it | begin

talked_about: |
  Cortez | Samuelson | {who} | {character} | {character} | {card} | the crash | a paradox | {ability}

examples:
  begin: |
    let's get started | let's get going | we're ready to start | ready when you are | ready | all set | we're all set | good to go | we're good
    kick it off | start us off | off we go | here we go | let's do this | let's do it | take it away | fire away | get on with it | bring it on
    shall we start | can we begin | you can start now | go ahead and begin | I think we're ready | let's dive in | let's kick things off | hit it
    got it, let's play | we understand, start | start whenever | time to start | begin the story | we're sitting comfortably | let's crack on with it
    we're happy with those characters | those roles are fine
    let us commence | get the ball rolling | let the games begin | lead on | away we go | start the show
    everyone is here, go
  take: |
    {player} wants to be {character} | {player} will play {character} | give {character} to {player} | can {player} be {character} | let {player} have {character}
    make {player} {character} | {player} would like {character} | swap so {player} is {character} | I want to be {character} | {character} goes to {player}
  next: |
    got it, next character | understood, go on | I've got my brief | on to the next brief | okay, who's the next character
  place: |
    {place} | put it {place} | it goes {place} | let's say {place} | {place}, I think | make it {place} | slot it in {place} | I'd like it {place} | somewhere {place}
    {place}, {how} | right at the beginning | before everything | after everything else | on top of the stack | it happens {place}
    stick it at the end | put me at the start | I want to be there {place}
    right as {card} finishes, after it | just ahead of {card} | before anyone gets there | once it's all over
    first thing, before the rest | last of all | squeeze it in {place} | early on, {place}
  target: |
    {who} please | it's {who} | I pick {who} | let's say {who} | {who}, of course | make it {who} | I'm going for {who} | that would be {who} | on {who} | my target is {who}
    both Cortez and Samuelson | some passer-by | a random stranger | someone walking a dog | it has to be {who}
    one of the joggers | neither, a bystander | the other one, {who}
    {who}, sorry pal | poor old {who} | I've got it in for {who} | {who} is the one | go for {who} | whoever's nearest, a bystander
    {who} deserves it
  manner manner=subtle: |
    quietly | sneakily | keep it subtle | nobody notices | I do it on the quiet | without being seen | discreetly | stealthily | under the radar | let's be subtle about it
    I stay hidden | low key | no one sees me | in secret | I blend in | the subtle way
    I tiptoe in | I don't want anyone to see | I'd rather not be noticed | I slip in unseen | very softly | I creep about
    keep it hush hush | they mustn't spot me
    {player} sneaks in | {player} is creeping in unseen | she does it without a sound | he keeps his head down
    {character} stays out of sight | like a ninja | nobody's the wiser | hiding behind a tree | on the sly | incognito
    nice and quiet | I don't draw attention
  manner manner=obvious: |
    loudly | in plain sight | make it obvious | everyone sees | I don't hide it | out in the open | blatantly | with a bang | for all to see | let's be obvious about it
    I make a big entrance | guns blazing | I don't care who sees | in full view | I make a scene | the obvious way
    I want them all to notice | let everybody see me | I want to be seen | make sure people see it
    as noisily as possible | I'm not hiding | no point sneaking
    {player} bursts in | {player} is marching in for all to see | she makes a racket | he wants the attention
    {character} strolls right up | with a flash and a bang | bold as brass | nothing sneaky about it | big and loud | all eyes on me
  which_card: |
    {card} please | let's say {card} | I pick {card} | it's {card} | make it {card} | that would be {card} | I mean {card}
  distance: |
    {few} places | just one | by {few} | move it {few} spots | push it {few} down | only one step | {few} cards later | one slot | back it up by {few} | until after the crash
  arrive: |
    {will} arrive {place} | {will} show up {place} | {will} jump in {place}, {how} | {will} appear {at} | {will} turn up {how} {place} | {will} come in {place}
    {will} enter the park {at} | {will} drop in {place} | I land {place} | {will} step into the scene | put me in {place} | {will} pop in {how} | {will} make my entrance
    {character} arrives {place} | {character} shows up {how} | I get there {place} | {will} materialise {at} | {will} jump into the scene | I'm coming in | {will} change lanes into the park
    another Green jumps in {place} | Green two turns up {place}, {how} | {character} jumps in {place}
  leave: |
    {will} leave {place} | {will} get out of there {at} | {will} jump out {place} | {will} exit {how} | {will} slip away {place} | {will} vanish {at} | I'm out of here
    {will} disappear {how} | take me out of the scene | {will} head off {place} | {will} make my exit | I'm leaving the park | {will} bail {place} | I'm going out
  jump: |
    {will} use jump | {will} do a jump | time to use my jump | {will} use my jump ability
  change_lanes: |
    {will} use change lanes | {will} switch lanes | time for a lane change | {will} use my lane changing ability
  use_force: |
    {will} shoot {who} | {will} kill {who} {place} | {will} take {who} out for good | {will} murder {who} {how} | {will} stab {who} {at} | {will} use lethal force
    {will} gun down {who} {place}, {how} | {will} assassinate {who} | {will} eliminate {who} | {who} has to die, I do it {place} | {will} use force against {who}
    {will} kill Cortez and Samuelson | {will} finish {who} off | Green shoots {who} | time for violence | {will} put a bullet in {who}
  overpower: |
    {will} tackle {who} | {will} restrain {who} {place} | {will} pin {who} down | {will} hold {who} back {at} | {will} grab {who} | {will} wrestle {who} to the ground
    {will} use overpower on {who} | {will} subdue {who} {place} | {will} put {who} in a headlock | {will} physically stop {who} | {will} overpower them
  futuresplain: |
    {will} tell {who} about the future | {will} tell {who} the truth {place} | {will} warn {who} about what's coming | {will} explain everything to {who}
    {will} futuresplain at {who} {at} | {will} tell {who} what's going to happen | {will} reveal the future | {will} level with {who} about the timeline | {will} use futuresplain
  send_our_version: |
    {will} send in a duplicate of {who} | {will} send a double {place} | {will} bring in our own {who} | {will} send over a copy of the package | {will} swap in our version of {who}
    {will} send a clone of {who} {place} | {will} use send our version | {will} plant a replica {at} | {will} send another {who} from my world | {will} send a lookalike
  disable: |
    {will} knock {who} out | {will} knock out {who} {place} | {will} incapacitate {who} | {will} taser {who} {at} | {will} injure {who} | {will} put {who} out of action
    {will} use disable on {who} | {will} drug {who} | {will} break {who}'s leg {place} | {will} stun {who} | {will} knock them unconscious
  infer: |
    {will} add some context to {card} | {will} use infer on {card} | {will} explain what's behind {card} | {will} add a motive to {card} | {will} make an inference
    {will} give some background for {card} | {will} work out why {card} happened | {will} deduce something about {card} | {will} read between the lines of {card}
  mislead: |
    {will} lie to {who} | {will} trick {who} {place} | {will} deceive {who} | {will} feed {who} a false story {at} | {will} fool {who} into leaving | {will} con {who}
    {will} use mislead on {who} | {will} tell {who} a lie {place} | {will} bluff | {will} throw {who} off the scent
  project: |
    {will} possess {who} | {will} take over {who} {place} | {will} get into {who}'s head | {will} enter {who}'s mind {at} | {will} project myself into {who} {place}
    {will} inhabit {who} | {will} use {who} as my host | {will} take control of {who} | {will} slip into {who}'s body | {will} use project | {will} find a host
  hang_up: |
    {will} leave my host | {will} let go of the host {place} | {will} drop the connection | {will} get out of their head {at} | {will} end the projection | {will} disconnect {place}
    {will} release {who} | {will} stop possessing them | {will} hang up the call {place}
    {will} get out of {who}'s mind {place} | {will} leave {who}'s body | {will} pull out of {who} {at}
  convince: |
    {will} persuade {who} | {will} talk {who} into staying | {will} talk {who} out of it {place} | {will} try to convince {who} to wait | {will} plead with {who} {at}
    {will} reason with {who} | {will} use convince on {who} | {will} change {who}'s mind | {will} win {who} over {place}
    {will} bring {who} round {place} | {will} talk some sense into {who} {place}
  describe: |
    {will} tell {who} what was crossed out | {will} describe the old timeline to {who} | {will} tell {who} how things used to be {place} | {will} use describe | {will} tell {who} what has been changed
  delay: |
    {will} hold up {card} | {will} push {card} back by {few} | {will} stall {card} | {will} postpone {card} | {will} make {card} happen later | {will} move {card} down {few} places
    {will} use delay on {card} | {will} buy some time | {will} slow {who} down | {will} put off {card} by one
  assess: |
    {will} look around | {will} take a good look {place} | {will} scan the park | {will} check for anything subtle | {will} size up the situation {at} | {will} use assess
    {will} survey the scene | {will} look for hidden things | {will} see what the others have been up to | {will} do an assessment
    {will} have a look round | {will} keep my eyes peeled
  pass: |
    I'll pass this turn | I do nothing | I'll sit this one out | nothing from me this round | skip my turn | I'm passing | no move from me | I'll wait and see this turn | skip me | I'll hold off this round
    I can't think of anything, I'll pass | I've got no ideas, go to {player} | nothing for me, over to {player}
    {player} passes
    I'll bide my time | I'll lie low this turn | I'll just watch for now | {character} waits | I'm holding my fire | not this turn
  cut_in: |
    {character} wants to cut in | {player} is cutting in | {character} jumps the queue | let {character} go first | {character} interrupts | {player} butts in | I want to jump the order
    {character} goes out of turn | {player} wants to go ahead of me | I'm cutting in as {character} | wait, I'm cutting in | {character} barges in ahead | let me jump the line
    {character} would like to go first | {player} wants to go before {player} | {character} gets in ahead of me
  edit: |
    {will} change {card} | {will} rewrite {card} | {card} needs changing | {card} would be different now | {will} make an edit to {card} | {will} update {card} | {will} tweak {card}
    {will} alter {card} | I've got a change for {card} | that changes {card} | {will} amend that one | {will} make a change | that card should change | {card} goes differently | {will} reword {card}
    yes, I have an edit | {will} edit {card} for {character}
    {card} needs a rewrite | {who} would react differently on {card} | let me fix {card} | I need to adjust {card}
    {card} plays out another way
  flip: |
    {will} flip {card} over | {card} can't happen now | {card} is impossible | turn {card} over | that makes {card} a paradox | {card} never happens | put {card} face down
    {will} paradox {card} | that one can't happen any more | {card} doesn't make sense now, flip it | mark {card} as a paradox | that's impossible now | {card} no longer happens
    number {few} is a paradox | {few} can't happen now
    there's no way {card} happens now | {card} is ruled out | {who} is dead, so {card} can't happen | that wipes out {card}
    {card} is off the table
  restore: |
    bring back {card} | unflip {card} | turn {card} back over | {card} can happen again | put {card} face up again | {card} isn't a paradox any more | {will} restore {card} | reinstate {card} | {card} is possible again
    turn {pip} face up again | flip {card} back over, it works again
  object: |
    I object to that | I'm objecting | I don't buy that edit | that edit isn't plausible | that's too much of a stretch | I challenge that change | I want to raise an objection
    {player} objects | no way would that happen, I object | I dispute the change to {card} | that's not a reasonable edit | I protest
  own_version: |
    I'll write it myself | let me do my own version | I'd rather word it myself | no, I'll say what my character does | let me rewrite it my way | I have my own take | I'll give my version instead
    {player} wants to write it their own way | {player} will do her own version | he'd rather word it himself
    I'll do it my way
  no if roll: |
    nothing changes | no edits | nothing to change | it all stays the same | leave it all as it is | everything still holds | looks fine to me | the rest is fine | it all still works
    I'm done editing | that's all my changes | no more edits | I don't want to change anything | all good | none | nothing else | the cards stand
    that wouldn't affect anything | it plays out just the same | nobody would act differently | I'm happy with the cards as they are
    no knock-on effects | I can't see anything to alter
  no if place: |
    I want a different ability | forget that move | let me do something else | scrap that idea | cancel this move | I don't want to do that after all
    I won't do that after all | I don't want to arrive any more | I've decided not to kill anyone
    I'm not going to use that ability | forget it, I don't want to
    I won't disable anyone after all | I don't want to mislead anybody | I'm not projecting after all | I won't use it
  give_up: |
    I'll lose {ability} | I'll drop {ability} | get rid of {ability} | take {ability} | I can do without {ability} | I sacrifice {ability} | goodbye {ability} | cross off {ability}
    I'll let {ability} go | I never use {ability} anyway | remove {ability} | it'll have to be {ability} | I'm giving up {ability} | ditch {ability}
    {ability} can go | I won't miss {ability} | bin {ability} | {ability}, it's useless to me | take away {ability}
    I'll part with {ability} | scrap {ability}
  overrule: |
    we're allowing it | allow it anyway | let it stand | ignore that rule | the table says it's fine | override that | we'll house rule it | I don't care about the rule, do it | we're overruling you | bend the rules this once
  whereabouts: |
    {who} doesn't leave at card {pip} any more, he stays | {who} is dead as of card {pip} | {who} now leaves on card {pip} | note that {who} arrives at card {pip} | {who} survives card {pip} now
  add_fact: |
    I want to establish a fact | put something on the facts card | let's write down a fact about Cortez | here's a new fact | can we record a fact
  add_prologue: |
    I want to add something to the prologue | put this in the prologue | let's extend the prologue
  add_person: |
    there's a new character in the park | let's add an NPC | add someone to the cast | I want to introduce a bystander | give the bystander a name
  stack: |
    read all the cards to us | run through the stack | what's in the stack | what does the scene look like now | read the whole scene | go through the cards in order
    let's hear the timeline | take it from the top | what cards are there | read everything from {card} on | how does the scene go now | show me the stack
    take us through the cards | read every card again | walk me through the whole stack
  read_card: |
    what does {card} say | remind me of {card} | what's {card} again | read me {card} | what happens on {card} | let me hear {card} | what was on {card} | tell me {card}
  read_on: |
    go on reading | carry on with the cards | read the rest | continue from where you stopped reading | finish reading the stack
  changes: |
    what did that change | what happened last turn | what did {player} just do | what's different now | which cards were edited | sum up the last move
  crossed_out: |
    what did {card} say before | what was {card} originally | read the old version of {card} | what got crossed out on {card} | what did {card} used to be
  lost_versions: |
    read everything that was crossed out | let's hear all the old versions | what got erased from history | play the timelines that never were
  who_is_here: |
    who's around at {card} | who's in the scene at {card} | who is in the park right now | is Samuelson there at {card} | who's present during {card} | am I in the scene | who's still alive
    which people are there at {card} | who's about on {card}
  abilities: |
    what are my powers | what abilities do I have | which abilities have I got left | what can my character do | remind me of my abilities | what are {character}'s powers
    what moves does {character} have | list my powers | what abilities does {player} have | what can I use
  goal: |
    what am I trying to do | what's my objective | what's my mission | remind me of my goal | what do I want again | what is {character} after | how do I win as {character}
    what's {character} trying to achieve | what does my character want | what's {player}'s aim
    what's {character} after, again | what is it {character} wants
  cost: |
    how much disruption would that add | what's the cost of {ability} | is {ability} free | does that cost anything | how expensive is {ability} | what's the price for a flip | will that raise disruption
  how_close: |
    what's disruption at | how high is the disruption | how near the end are we | what roll ends the game | how much disruption have we got | are we about to lock the timeline
    what do I need to roll | how many paradoxes are there | how risky is this roll | how long have we got left | what's the disruption score
  order: |
    who goes after me | what order do we go in | who's playing which character | who plays {character} | which of us is {character} | remind me of the turn order
  prologue: |
    what's the prologue again | set the scene for us again | what's the weather in the park | remind us of the setting | what does the prologue say
  facts: |
    what facts do we have | what's on the facts card | what do we know about Cortez | remind me of the facts
  cast: |
    who are the other characters | list the NPCs | who are the bystanders | who else is in this story
  explain topic=subtle: |
    what's the difference between subtle and obvious | why would I be subtle | what does it matter if it's obvious
  explain topic=rolling: |
    how does the game end | what's the roll for | when do I lose an ability
  explain topic=paradox: |
    when should a card be flipped | what does face down mean
  aside: |
    poor Cortez | Samuelson is such a creep | I knew Paladin was up to something | what's in that package, do you think | I bet it's a virus | why are they even arguing
    should I kill Samuelson or not | maybe I could jump in earlier, I don't know | if you shoot him I'll be so annoyed | you killed my jogger | I can't believe you flipped that
    Cortez, get away from the car | give me the package, Samuelson | you don't know what you've done | drop the gun | who are you people | I'm from the future, listen to me
    sorry for the delay | my project at work is late | hang up your coat | I could kill for a coffee | flip the pancakes | I left my card at the bar | is that a green olive
    that was sneaky | well that's obvious | nice move {player} | {character} is going to win | I need to think about where to go | this is making my head spin
    you made me jump | don't jump to conclusions | I'd jump for joy | the parcel arrived today | I have to leave by eleven
    leave me some cake | what a big project | how's the school project going | hang up and come and play
    he hung up on me | get off the phone | my flight was delayed | you'll never convince me | I'm not convinced
    that's so misleading | my feet are killing me | I'd murder a pizza | that garlic is overpowering | don't force it
    he's going to flip out | I need to change my shirt | some things never change | it's a strange object
    cut in half it serves two | I give up, what is it | Cortez is too nice for this | is Cortez married
    how old is Samuelson, do you think | that card's my favourite | that really shakes things up
    real subtle, {player} | you're about as subtle as a brick | obviously I want cake | isn't it obvious | stating the obvious there
    eat quietly, would you | flipping heck | flip a coin for the last slice | I'll pass on the olives | pass the dip along
    I object to pineapple on pizza | sorry to cut in, is that my drink | may the force be with you
    jump in my car after, I'll drop you home | I'm going to crash after this | we had an argument about parking
    my package never arrived | Cortez, don't get in the car | Samuelson, put it down | leave her alone, Samuelson | run, Cortez
    Cortez is doomed | Samuelson had it coming | Green is up to no good | never trust Paladin | I'd hate to be that jogger
  story: |
    Green steps out from behind the oak, coat dripping. | I appear by the pond in a flash of light. | I walk up to Cortez and ask for the time. | I shoot Samuelson twice in the chest.
    Cortez keeps the package and stays on the bench. | Samuelson storms off, but on foot. | The argument turns into a long silence. | The car misses Cortez by inches.
    Paladin arrives dressed as a park ranger. | I tell him the truth: he dies in four minutes. | I whisper that the package is a fake. | Stormwell looks out through the jogger's eyes.
    Who is that man by the pond? Cortez wonders. | What's in the package? Samuelson won't say. | Why are you following me? | I can't let her die, not again.
    Samuelson is Cortez's half brother. | The package holds the only sample. | I feel the host's fear as my own. | I pin him down and he screams at me to stop.
    How did Paladin know? | Where did Green come from? | What does Samuelson want with it? | Why is Cortez here at all?
    Who sent you, Stormwell? | I ask Samuelson what she knows.
  roll: |
    no edits, roll the die | nothing changes so roll | it all holds, go ahead and roll
    done with changes, let's have the dice | no more changes, roll it
  explain topic=paladin: |
    who is Paladin | who's Paladin again | who exactly is this Paladin
  explain topic=green: |
    who is Green | who's Agent Green again | who does Green work for
  explain topic=stormwell: |
    who is Stormwell | who's Stormwell again | who's the psychic
  explain topic=subjects: |
    who is Cortez | who's Samuelson again | why does Cortez matter
  explain topic=disruption: |
    why does disruption matter | is disruption bad | what's disruption for
