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
  Cortez | Samuelson | {who} | {character} | {character} | {card} | the crash | a paradox | {ability} | {ability} | card {pip} | card {pip}

examples:
  begin: |
    let's get started | let's get going | we're ready to start | ready when you are | ready | all set | we're all set | good to go | we're good
    kick it off | start us off | off we go | here we go | let's do this | let's do it | take it away | fire away | get on with it | bring it on
    shall we start | can we begin | you can start now | go ahead and begin | I think we're ready | let's dive in | let's kick things off | hit it
    got it, let's play | we understand, start | start whenever | time to start | begin the story | we're sitting comfortably | let's crack on with it
    we're happy with those characters | those roles are fine
    let us commence | get the ball rolling | let the games begin | lead on | away we go | start the show
    everyone is here, go
    we've heard enough, get going | sounds fun, let's go | all clear, go | no questions, start | introduce our characters
    tell us who we are | let's meet the characters | we'll keep the parts we've got | let's get this show on the road
    we're all ears, go on | get us under way
  take: |
    {player} wants to be {character} | {player} will play {character} | give {character} to {player} | can {player} be {character} | let {player} have {character}
    make {player} {character} | {player} would like {character} | swap so {player} is {character} | I want to be {character} | {character} goes to {player}
    {player} fancies being {character} | {player} fancies the psychic | {player} has dibs on {character}
    {player} bags {character} | cast {player} as {character} | {character} should be {player} | {player} prefers {character}
    switch {player} to {character} | assign {character} to {player} | {player} would make a good {character}, do that
  next: |
    got it, next character | understood, go on | I've got my brief | on to the next brief | okay, who's the next character
    got it, who's next | okay, that's clear, tell {player} theirs | I know who I am, next | makes sense, do the next one
    brief {player} now | I understand my goal
    okay, makes sense, go on | no worries, on you go
  place: |
    {place} | put it {place} | it goes {place} | let's say {place} | {place}, I think | make it {place} | slot it in {place} | I'd like it {place} | somewhere {place}
    {place}, {how} | right at the beginning | before everything | after everything else | on top of the stack | it happens {place}
    stick it at the end | put me at the start | I want to be there {place}
    right as {card} finishes, after it | just ahead of {card} | before anyone gets there | once it's all over
    first thing, before the rest | last of all | squeeze it in {place} | early on, {place}
    very last | right at the top | before anything else happens | when it's all finished | in between {pip} and {pip}
    in the gap after {card} | straight after {card} | a moment before {card} | following {card} | prior to {card}
    while they're still on their way, at the start | {player} wants it {place} | let's try {place} | how about {place}
    tuck it in {place}
    right when Samuelson's pulled up, so after two | ahead of Cortez even driving in | once Samuelson's car has pulled up
    when the fourth card's finished
  target: |
    {who} please | it's {who} | I pick {who} | let's say {who} | {who}, of course | make it {who} | I'm going for {who} | that would be {who} | on {who} | my target is {who}
    both Cortez and Samuelson | some passer-by | a random stranger | someone walking a dog | it has to be {who}
    one of the joggers | neither, a bystander | the other one, {who}
    {who}, sorry pal | poor old {who} | I've got it in for {who} | {who} is the one | go for {who} | whoever's nearest, a bystander
    {who} deserves it
    I'm after {who} | {who}, naturally | it's {who} I want | that'd be {who} | some random dog walker | a woman on a bench
    an innocent onlooker | {player} picks {who} | let it be {who} | aim at {who} | who else but {who}
    just somebody passing by | I'm grabbing {who}
    I'll take over Samuelson | Cortez, so I can keep him out of that car | I need Paladin alive, so the bystander
    I'm taking out Paladin, he's in my way | I'm hijacking Paladin | I'll be in Samuelson's head | has to be Cortez, doesn't it
    some kid on a bike going past
  manner manner=subtle: |
    quietly | sneakily | keep it subtle | nobody notices | I do it on the quiet | without being seen | discreetly | stealthily | under the radar | let's be subtle about it
    I stay hidden | low key | no one sees me | in secret | I blend in | the subtle way
    I tiptoe in | I don't want anyone to see | I'd rather not be noticed | I slip in unseen | very softly | I creep about
    keep it hush hush | they mustn't spot me
    {player} sneaks in | {player} is creeping in unseen | she does it without a sound | he keeps his head down
    {character} stays out of sight | like a ninja | nobody's the wiser | hiding behind a tree | on the sly | incognito
    nice and quiet | I don't draw attention
    I'm hiding in the bushes | in disguise | I keep to the shadows | softly softly | without any fuss
    I look like any other walker | they don't spot a thing | on the down low | cloak and dagger | I keep a low profile
    no one's any the wiser | the sneaky option | stealth mode | I don't want to be spotted | behind their backs | unobtrusively
  manner manner=obvious: |
    loudly | in plain sight | make it obvious | everyone sees | I don't hide it | out in the open | blatantly | with a bang | for all to see | let's be obvious about it
    I make a big entrance | guns blazing | I don't care who sees | in full view | I make a scene | the obvious way
    I want them all to notice | let everybody see me | I want to be seen | make sure people see it
    as noisily as possible | I'm not hiding | no point sneaking
    {player} bursts in | {player} is marching in for all to see | she makes a racket | he wants the attention
    {character} strolls right up | with a flash and a bang | bold as brass | nothing sneaky about it | big and loud | all eyes on me
    not subtle at all | in broad daylight | I want an audience | heads turn | I'm shouting my head off | sirens and all
    they can't miss me | the showy way | front and centre | right under their noses, in full view | I make a spectacle of it
    dramatically | no disguise | the loud option | I kick the gate open | I march straight up to them
  which_card: |
    {card} please | let's say {card} | I pick {card} | it's {card} | make it {card} | that would be {card} | I mean {card}
    the one with {card} | {card}, I think | I'm thinking of {card} | let's do {card} | it's about {card}
    let's hold up the eighth one | push back the eighth | three's the one I want later
  distance: |
    {few} places | just one | by {few} | move it {few} spots | push it {few} down | only one step | {few} cards later | one slot | back it up by {few} | until after the crash
    a single step | just the one | one notch | {few} slots along | down by {few} | as little as possible, one
    shove it {few} further | {few} should do it
    I'll pay the disruption, go one | a single place will do
  arrive: |
    {will} arrive {place} | {will} show up {place} | {will} jump in {place}, {how} | {will} appear {at} | {will} turn up {how} {place} | {will} come in {place}
    {will} enter the park {at} | {will} drop in {place} | I land {place} | {will} step into the scene | put me in {place} | {will} pop in {how} | {will} make my entrance
    {character} arrives {place} | {character} shows up {how} | I get there {place} | {will} materialise {at} | {will} jump into the scene | I'm coming in | {will} change lanes into the park
    another Green jumps in {place} | Green two turns up {place}, {how} | {character} jumps in {place}
    {will} burst in {place} | {will} beam in {at} | {will} teleport in {place} | {will} sneak in {place} | {will} slip in {place}
    {will} walk into the park {place} | {will} stroll up {place} | {will} rock up {place} | {will} pitch up {how}
    {will} cross over from my world {place} | {will} slip across into this world {at} | {will} join the scene {place}
    {will} get myself into the park | {will} be there {place} | {will} warp in {place}, {how} | {character} drops in {place}
    {character} steps out of the trees {place} | {will} come on stage {place} | {will} go in {place} | {will} storm in {place}
    {will} creep in {at} | {will} insert myself {place} | count me in the park {place} | {will} touch down {place}
    {will} bring in another Green {place} | {will} blink into the car park {place}
    a second Green sneaks in {place} | {character} strides in {place} | {character} walks in {how} {place}
    put me in {place}, {how} | {character} appears {place} | {character} comes in {how}
    I'll jump in a second time | I'm going back in | I'll go there in person | send me back in | I'll pay the park one more visit
  leave: |
    {will} leave {place} | {will} get out of there {at} | {will} jump out {place} | {will} exit {how} | {will} slip away {place} | {will} vanish {at} | I'm out of here
    {will} disappear {how} | take me out of the scene | {will} head off {place} | {will} make my exit | I'm leaving the park | {will} bail {place} | I'm going out
    {will} melt away {place} | {will} clear off {at} | {will} scarper {place} | {will} make myself scarce {place}
    {will} beam out {place} | {will} teleport away {how} | {will} walk off {place} | {will} sneak off {place}
    {will} go home {place} | {will} withdraw {at} | {will} duck out {place} | {will} run away {place}
    {will} depart {place}, {how} | {character} fades out {place} | {will} go back to my own time {place} | {will} split {place}
    {will} take off {place} | {will} pull out of the park
    time for {character} to go {place} | {character} slips off {place} | {character} gets out {place}
    my work's done, so Green takes off
  jump: |
    {will} use jump | {will} do a jump | time to use my jump | {will} use my jump ability
  change_lanes: |
    {will} use change lanes | {will} switch lanes | time for a lane change | {will} use my lane changing ability
  use_force: |
    {will} shoot {who} | {will} kill {who} {place} | {will} take {who} out for good | {will} murder {who} {how} | {will} stab {who} {at} | {will} use lethal force
    {will} gun down {who} {place}, {how} | {will} assassinate {who} | {will} eliminate {who} | {who} has to die, I do it {place} | {will} use force against {who}
    {will} kill Cortez and Samuelson | {will} finish {who} off | Green shoots {who} | time for violence | {will} put a bullet in {who}
    {will} poison {who} {place} | {will} strangle {who} {place} | {will} snipe {who} {how} | {will} bump {who} off {place}
    {will} whack {who} | {will} do away with {who} {at} | {will} execute {who} | {will} run {who} over {place}
    {will} blow {who} away {place} | {will} drown {who} in the pond | {will} snap {who}'s neck {place} | {will} end {who}'s life
    {will} open fire on {who} {place} | {will} slay {who} | {will} off {who} {place}, {how} | {will} get lethal
    {will} kill somebody | {will} knife {who} {place} | {who} gets shot {place} | {will} waste {who}
    {will} smother {who} {place} | {who} has to die | {will} choke {who} to death | {character} kills {who} {place}
    {will} ice {who} {place} | {will} rub {who} out
  overpower: |
    {will} tackle {who} | {will} restrain {who} {place} | {will} pin {who} down | {will} hold {who} back {at} | {will} grab {who} | {will} wrestle {who} to the ground
    {will} use overpower on {who} | {will} subdue {who} {place} | {will} put {who} in a headlock | {will} physically stop {who} | {will} overpower them
    {will} restrain somebody | {will} handcuff {who} {place} | {will} tie {who} up {place} | {will} sit on {who}
    {will} rugby tackle {who} {place} | {will} hold {who} still {place} | {will} block {who} from moving
    {will} grapple {who} {at} | {will} get {who} in an arm lock | {will} bear hug {who} {place} | {will} drag {who} away {place}
    {will} seize {who} | {will} jump on {who} and hold on | {will} keep {who} pinned | {will} manhandle {who} {place}
    {will} detain {who}
    I'll get one of them in a headlock
  futuresplain: |
    {will} tell {who} about the future | {will} tell {who} the truth {place} | {will} warn {who} about what's coming | {will} explain everything to {who}
    {will} futuresplain at {who} {at} | {will} tell {who} what's going to happen | {will} reveal the future | {will} level with {who} about the timeline | {will} use futuresplain
    {will} spill the beans to {who} {place} | {will} let {who} know how this ends | {will} tell {who} about the crash {place}
    {will} come clean with {who} about where I'm from | {will} give {who} spoilers {place}
    {will} tell {who} they're going to die | {will} fill {who} in on what's ahead {at}
    {will} lay out the future for {who} {place} | {will} tell {who} I'm a time traveller | {will} warn {who} {place}
    {will} share what I know of tomorrow with {who} | {will} do the future telling thing
    I'm gonna tell them what's coming | I come clean about how it all turns out
  send_our_version: |
    {will} send in a duplicate of {who} | {will} send a double {place} | {will} bring in our own {who} | {will} send over a copy of the package | {will} swap in our version of {who}
    {will} send a clone of {who} {place} | {will} use send our version | {will} plant a replica {at} | {will} send another {who} from my world | {will} send a lookalike
    {will} use the doppelganger | {will} send a doppelganger of {who} {place} | {will} swap in a duplicate {who} {place}
    our own {who} gets sent in {place} | {will} replace {who} with a double {place} | {will} drop in a twin of {who}
    {will} send a decoy {who} {place} | {will} bring across a parallel {who} | {will} put in an impostor {place}
    {will} clone {who} {place} | {will} copy {who} | {will} send a fake package {place} | {will} duplicate something
    a second {who} from my world turns up {place} | {will} send in a ringer for {who} | {will} dispatch our {who} {place}
    a lookalike of {who} arrives {place} | a double of {who} turns up {place} | {will} send one of our versions
  disable: |
    {will} knock {who} out | {will} knock out {who} {place} | {will} incapacitate {who} | {will} taser {who} {at} | {will} injure {who} | {will} put {who} out of action
    {will} use disable on {who} | {will} drug {who} | {will} break {who}'s leg {place} | {will} stun {who} | {will} knock them unconscious
    {will} take {who} out of action {place} | {will} knock {who} out cold {place} | {will} chloroform {who} {place}
    {will} cripple {who} | {will} kneecap {who} {place} | {will} tranquillise {who} {at}
    {will} whack {who} over the head {place} | {will} put {who} to sleep {place} | {will} wound {who} | {will} deck {who} {place}
    {will} punch {who}'s lights out | {will} hobble {who} {place} | {will} zap {who} senseless
    {will} put {who} out of commission {place} | {will} sedate {who} | {will} hurt {who} enough to stop them
    {will} clobber {who} {place} | {will} neutralise {who} without killing
    {will} tase {who} {place} | {who} gets knocked out {place} | {character} knocks out {who}
    {will} lay {who} out {place} | {will} floor {who}
  infer: |
    {will} add some context to {card} | {will} use infer on {card} | {will} explain what's behind {card} | {will} add a motive to {card} | {will} make an inference
    {will} give some background for {card} | {will} work out why {card} happened | {will} deduce something about {card} | {will} read between the lines of {card}
    {will} add some backstory to {card} | {will} work out the real reason for {card} | {will} deduce something
    {will} reveal the motive behind {card} | {will} figure out what's really going on in {card}
    {will} add a hidden meaning to {card} | {will} annotate {card} | {will} say why they did it on {card}
    {will} fill in the subtext of {card} | {will} put two and two together about {card} | {will} draw a conclusion about {card}
    {will} analyse {card} | I have a theory about {card} to add
    I want to figure out why he did that | I want to know what's really behind one of these cards
  mislead: |
    {will} lie to {who} | {will} trick {who} {place} | {will} deceive {who} | {will} feed {who} a false story {at} | {will} fool {who} into leaving | {will} con {who}
    {will} use mislead on {who} | {will} tell {who} a lie {place} | {will} bluff | {will} throw {who} off the scent
    {will} fib to somebody | {will} feed {who} a pack of lies {place} | {will} spin {who} a yarn {place} | {will} hoodwink {who}
    {will} dupe {who} {place} | {will} pull the wool over {who}'s eyes {place} | {will} give {who} false information
    {will} send {who} on a wild goose chase {place} | {will} pretend to be a cop to {who} | {will} gaslight {who} {at}
    {will} tell {who} porkies | {will} bamboozle {who} {place} | {will} make something up to {who} {place}
    {will} misdirect {who} | {will} scam {who}
    I'm going to tell a whopping fib | I'll spin them a load of rubbish
  project: |
    {will} possess {who} | {will} take over {who} {place} | {will} get into {who}'s head | {will} enter {who}'s mind {at} | {will} project myself into {who} {place}
    {will} inhabit {who} | {will} use {who} as my host | {will} take control of {who} | {will} slip into {who}'s body | {will} use project | {will} find a host
    {will} borrow {who} {place} | {will} borrow {who}'s body | {will} get inside {who}'s mind {place}
    {will} ride along in {who} {place} | {will} jump into {who}'s head {place} | {will} beam my mind into {who}
    {will} see through {who}'s eyes {place} | {will} occupy {who} {at} | {will} hijack {who} {place} | {will} puppet {who}
    {will} become {who} {place} | {will} hop into {who} {place} | {will} send my consciousness into {who}
    {will} possess somebody | {will} go into {who} {place} | {will} mind control {who} | {will} link minds with {who} {place}
    {character} takes control of {who} {place} | {character} gets into {who}'s head | I want {who} as my host {place}
    put me in Cortez's head just before the crash
  hang_up: |
    {will} leave my host | {will} let go of the host {place} | {will} drop the connection | {will} get out of their head {at} | {will} end the projection | {will} disconnect {place}
    {will} release {who} | {will} stop possessing them | {will} hang up the call {place}
    {will} get out of {who}'s mind {place} | {will} leave {who}'s body | {will} pull out of {who} {at}
    {will} let go of {who} {place} | {will} give {who} their body back {place} | {will} break the link {place}
    {will} withdraw my mind {at} | {will} vacate {who} {place} | {will} go back to my own body {place}
    {will} stop projecting {place} | {will} unpossess {who} | {will} cut the line {place} | {will} set my host free
    {will} sign off {place}
    I'm done with this host | I've finished with {who}'s body
    I'm getting out of his head | I let go of her mind
  convince: |
    {will} persuade {who} | {will} talk {who} into staying | {will} talk {who} out of it {place} | {will} try to convince {who} to wait | {will} plead with {who} {at}
    {will} reason with {who} | {will} use convince on {who} | {will} change {who}'s mind | {will} win {who} over {place}
    {will} bring {who} round {place} | {will} talk some sense into {who} {place}
    {will} beg {who} to stay {place} | {will} urge {who} not to drive {place} | {will} sweet talk {who} {place}
    {will} coax {who} | {will} appeal to {who} {at} | {will} get {who} to listen {place} | {will} sway {who} {place}
    {will} make my case to {who} | {will} implore {who} {place} | {will} talk {who} down
    {will} have a heart to heart with {who} {place} | {will} persuade somebody
    {player} wants to win somebody over
  describe: |
    {will} tell {who} what was crossed out | {will} describe the old timeline to {who} | {will} tell {who} how things used to be {place} | {will} use describe | {will} tell {who} what has been changed
    {will} tell {who} how it originally went {place} | {will} tell {who} about the erased version
    {will} show {who} what got rewritten {place} | {will} let {who} know history was altered
    {will} recount the lost timeline to {who} {place}
    I tell them how things went before we messed with it | I'll tell them how things went the first time
  delay: |
    {will} hold up {card} | {will} push {card} back by {few} | {will} stall {card} | {will} postpone {card} | {will} make {card} happen later | {will} move {card} down {few} places
    {will} use delay on {card} | {will} buy some time | {will} slow {who} down | {will} put off {card} by one
    {will} bump {card} down a slot | {will} hold off {card} by {few} cards | {will} shove {card} later
    {will} shift {card} along by {few} | {will} knock {card} back {few} places | {will} drag things out before {card}
    {will} defer {card} | {will} slide {card} downstream | {will} keep them talking so {card} comes later | {will} play for time
    {card} gets pushed back one | {will} nudge {card} on by one
    {will} hold up Samuelson leaving | {will} hold up Cortez leaving | {will} stall Samuelson's arrival
    shift three down a couple of places
  assess: |
    {will} look around | {will} take a good look {place} | {will} scan the park | {will} check for anything subtle | {will} size up the situation {at} | {will} use assess
    {will} survey the scene | {will} look for hidden things | {will} see what the others have been up to | {will} do an assessment
    {will} have a look round | {will} keep my eyes peeled
    {will} reach out with my senses | {will} sense anything hidden | {will} sweep the area {place} | {will} case the park {place}
    {will} take stock {place} | {will} do some recon {at} | {will} check whether anyone's sneaking about
    {will} search for clues {place} | {will} suss things out {place} | {will} observe carefully {place}
    {will} spot the subtle cards | {will} scope the place out {place} | {will} investigate {place} | {will} get a read on things
    {will} examine my surroundings {place}
    show me the hidden cards | show me the subtle cards | I have a squiz for anything sneaky
    let me see what the others have done on the quiet | I'll suss out what Paladin's been hiding
  pass: |
    I'll pass this turn | I do nothing | I'll sit this one out | nothing from me this round | skip my turn | I'm passing | no move from me | I'll wait and see this turn | skip me | I'll hold off this round
    I can't think of anything, I'll pass | I've got no ideas, go to {player} | nothing for me, over to {player}
    {player} passes
    I'll bide my time | I'll lie low this turn | I'll just watch for now | {character} waits | I'm holding my fire | not this turn
    I've got no move | I'll leave things as they are this turn | let {player} go, I'm doing nothing | I'm good, no action
    I'll stay put this go | I'll give this turn a miss | count me out this round | I forfeit my go | {character} does nothing
    I'll keep my powder dry | next player, I'm stumped
    I'm going to hang back for now | {character} is going to wait | {character} sits tight | {character} bides their time
    {character} will pass
    disruption's too high, I'll stay out of it | {player}'s sitting this one out | I'll hang back and see what they do
    not this go, thanks | let {player} have it, I've nothing yet | I'll stay out of it | {player}'s leaving her chance this time
    I'm doing nothing this turn | too risky, I'll sit tight
  cut_in: |
    {character} wants to cut in | {player} is cutting in | {character} jumps the queue | let {character} go first | {character} interrupts | {player} butts in | I want to jump the order
    {character} goes out of turn | {player} wants to go ahead of me | I'm cutting in as {character} | wait, I'm cutting in | {character} barges in ahead | let me jump the line
    {character} would like to go first | {player} wants to go before {player} | {character} gets in ahead of me
    {character} wants to butt in | {player} is pushing in | {character} muscles in first | {player} is stealing this turn
    {character} will pay the disruption to go now | {character} can't wait and goes now | hold it, {character} acts first
    {player} is queue jumping | {character} gets in first | let {player} sneak in before me
    {player} is going to interrupt as {character} | {character} is interrupting | {player} interrupts
    Paladin wants to go ahead of Green | {player} here, I want to go before {player} | {player} wants to butt in before {player}
    out of the way, Stormwell's taking this go
  edit: |
    {will} change {card} | {will} rewrite {card} | {card} needs changing | {card} would be different now | {will} make an edit to {card} | {will} update {card} | {will} tweak {card}
    {will} alter {card} | I've got a change for {card} | that changes {card} | {will} amend that one | {will} make a change | that card should change | {card} goes differently | {will} reword {card}
    yes, I have an edit | {will} edit {card} for {character}
    {card} needs a rewrite | {who} would react differently on {card} | let me fix {card} | I need to adjust {card}
    {card} plays out another way
    {card} would play out differently | {card} has to be altered | {will} revise {card} | {will} modify {card}
    {will} redo {card} | {card} isn't quite right any more | new wording for {card} | I've a tweak for {card}
    with me there, {card} goes another way | {card} needs updating | {will} add a detail to {card}
    {player} wants a change on {card} | {who} does something else on {card} now | {will} correct {card}
    let me fix up four a little | the argument would be much gentler now | I need to adjust four a wee bit
    that one you just read wants rewording | let me redo what happens on the fourth
  flip: |
    {will} flip {card} over | {card} can't happen now | {card} is impossible | turn {card} over | that makes {card} a paradox | {card} never happens | put {card} face down
    {will} paradox {card} | that one can't happen any more | {card} doesn't make sense now, flip it | mark {card} as a paradox | that's impossible now | {card} no longer happens
    number {few} is a paradox | {few} can't happen now
    there's no way {card} happens now | {card} is ruled out | {who} is dead, so {card} can't happen | that wipes out {card}
    {card} is off the table
    {card} makes no sense any more | {card} couldn't possibly happen | scrap {card}, it's impossible | {card} is cancelled
    {card} contradicts that | {card} is broken now | {card} gets wiped out | knock out {card} as a paradox
    {card} has to go face down | there's no crash now, turn it over | {pip} is impossible now | {pip} won't happen at all
    {card} is void | {player} says {card} can't happen
    that makes four a paradox too
  restore: |
    bring back {card} | unflip {card} | turn {card} back over | {card} can happen again | put {card} face up again | {card} isn't a paradox any more | {will} restore {card} | reinstate {card} | {card} is possible again
    turn {pip} face up again | flip {card} back over, it works again
    {card} is back on | {card} makes sense again | put {card} back in play | revive {card} | {card} works now, turn it up
    undo the paradox on {card} | {card} happens after all | right side up for {card}
    five's possible again, flip it back up | put five back face up | five's possible again, bring it back
    turn the face-down one up again
  object: |
    I object to that | I'm objecting | I don't buy that edit | that edit isn't plausible | that's too much of a stretch | I challenge that change | I want to raise an objection
    {player} objects | no way would that happen, I object | I dispute the change to {card} | that's not a reasonable edit | I protest
    {player} disagrees with that change | I disagree with that edit | I'm contesting that | that would never happen, objection
    I'm calling foul on that edit | that's far fetched and I'm objecting | I'm not having that change | that rewrite is cheating
    I take issue with that | I'd like to lodge a complaint about the edit
    oh come on, that would never happen | sorry, I don't buy it | ah come off it, he'd never do that
    {player} reckons that's too far-fetched | hang on, I don't think that's plausible | {player}'s not having that one
  own_version: |
    I'll write it myself | let me do my own version | I'd rather word it myself | no, I'll say what my character does | let me rewrite it my way | I have my own take | I'll give my version instead
    {player} wants to write it their own way | {player} will do her own version | he'd rather word it himself
    I'll do it my way
    let me say what {character} does | it's my character, I'll put it my way | nearly, but I'd like to phrase it
    I'll rewrite that one myself | let me have a go at wording it | I've a better version | I'd do it differently, let me say how
    no, I'll say what Green does, thank you | I've a better idea for it
  no if roll: |
    nothing changes | no edits | nothing to change | it all stays the same | leave it all as it is | everything still holds | looks fine to me | the rest is fine | it all still works
    I'm done editing | that's all my changes | no more edits | I don't want to change anything | all good | none | nothing else | the cards stand
    that wouldn't affect anything | it plays out just the same | nobody would act differently | I'm happy with the cards as they are
    no knock-on effects | I can't see anything to alter
    all good as it is | leave them be | they're all fine | nothing needs touching | no alterations | it all still makes sense
    I wouldn't change a thing | everything happens as before
    leave everything | nope, nothing to change | keep it all
  no if place: |
    I want a different ability | forget that move | let me do something else | scrap that idea | cancel this move | I don't want to do that after all
    I won't do that after all | I don't want to arrive any more | I've decided not to kill anyone
    I'm not going to use that ability | forget it, I don't want to
    I won't disable anyone after all | I don't want to mislead anybody | I'm not projecting after all | I won't use it
    actually, forget it | back out of that | I picked the wrong ability | let me choose again | I've thought better of it
    drop that, I'll try another power | abort that move
  give_up: |
    I'll lose {ability} | I'll drop {ability} | get rid of {ability} | take {ability} | I can do without {ability} | I sacrifice {ability} | goodbye {ability} | cross off {ability}
    I'll let {ability} go | I never use {ability} anyway | remove {ability} | it'll have to be {ability} | I'm giving up {ability} | ditch {ability}
    {ability} can go | I won't miss {ability} | bin {ability} | {ability}, it's useless to me | take away {ability}
    I'll part with {ability} | scrap {ability}
    I'll never use {ability}, take that | {ability} is the one to go | I'll say goodbye to {ability} | lose {ability}
    I'll forfeit {ability} | I can spare {ability} | let's axe {ability} | you can have {ability} | {player} drops {ability}
    strike {ability} off | I'll surrender {ability} | I don't need {ability} | ditch the {ability} one | it hurts, but {ability}
    I'm least attached to {ability} | chuck {ability}
    get rid of the first one | lose the last of those | drop the second one | I'll give up the last one you said
    I can live without explaining the future | I can do without telling people the future | no more jumping for me, I suppose
    take my gun, I'm done with killing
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
    can we hear all five cards | let's have all the cards again
    read out the scene as it stands | how does it all go now | tell us the whole sequence | what's the story on the cards now
    recap the stack | read them all out | what happens in the scene, start to finish
  read_card: |
    what does {card} say | remind me of {card} | what's {card} again | read me {card} | what happens on {card} | let me hear {card} | what was on {card} | tell me {card}
    what's on {pip} | what does {pip} say | what did my card say | read number {pip} again | what was {card} about
    can I hear {card} | what's written on {card}
    let me hear six before I agree
  read_on: |
    go on reading | carry on with the cards | read the rest | continue from where you stopped reading | finish reading the stack
  changes: |
    what did that change | what happened last turn | what did {player} just do | what's different now | which cards were edited | sum up the last move
    what happened on the last turn | what did {character} do just now | tell me what got edited
  crossed_out: |
    what did {card} say before | what was {card} originally | read the old version of {card} | what got crossed out on {card} | what did {card} used to be
    has anything been crossed out on {pip} | what was the earlier wording of {card} | how did {card} read before the edit
  lost_versions: |
    read everything that was crossed out | let's hear all the old versions | what got erased from history | play the timelines that never were
  who_is_here: |
    who's around at {card} | who's in the scene at {card} | who is in the park right now | is Samuelson there at {card} | who's present during {card} | am I in the scene | who's still alive
    which people are there at {card} | who's about on {card}
    is {who} around at {card} | has {who} arrived by {card} | who's in the park by then
  abilities: |
    what are my powers | what abilities do I have | which abilities have I got left | what can my character do | remind me of my abilities | what are {character}'s powers
    what moves does {character} have | list my powers | what abilities does {player} have | what can I use
    what can {character} do from here | which abilities are left to me | what tricks have I got | what's {player} got left
    what can I pick to lose
  goal: |
    what am I trying to do | what's my objective | what's my mission | remind me of my goal | what do I want again | what is {character} after | how do I win as {character}
    what's {character} trying to achieve | what does my character want | what's {player}'s aim
    what's {character} after, again | what is it {character} wants
    what's {character} supposed to be doing | why is {character} here
    how do I win | what counts as winning for me | what's {character} here for | what am I aiming for | what's my agenda
    what does {player} need to do
  cost: |
    how much disruption would that add | what's the cost of {ability} | is {ability} free | does that cost anything | how expensive is {ability} | what's the price for a flip | will that raise disruption
    how much disruption is a killing | what would it cost to kill {who} | how much disruption for a delay
    what will that cost me | is that going to add disruption | how much is an objection
  how_close: |
    what's disruption at | how high is the disruption | how near the end are we | what roll ends the game | how much disruption have we got | are we about to lock the timeline
    what do I need to roll | how many paradoxes are there | how risky is this roll | how long have we got left | what's the disruption score
    are we anywhere near the finish | is the game nearly over | how much more can the timeline take
    what's disruption now | how close is the game to ending | what number ends it now
  order: |
    who goes after me | what order do we go in | who's playing which character | who plays {character} | which of us is {character} | remind me of the turn order
    who goes after {character} | who's after {player} | who is {player} again, which character
  prologue: |
    what's the prologue again | set the scene for us again | what's the weather in the park | remind us of the setting | what does the prologue say
    what was the opening bit | read the introduction to the scene again | how did the story open | let's hear the setup again
    can we hear that opening backstory again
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
    that changes everything, doesn't it | oh, that's harsh | don't lie to me, {player}, you ate it | the taxi should arrive soon
    I'm not convinced that's how it works | I wonder who sent Paladin | what would you do in my place, {player}
    I've no idea where to go | I hate losing abilities | this stack is a mess
    {player} has never been subtle | you couldn't be subtle if you tried | subtlety isn't your thing, is it
    I'd kill for some chips | {who} sounds dodgy | I'm no psychic | let me think whether anything changes
    {character} is so shifty
    hmm, timing is everything here | Stormwell's kind of creepy, honestly | {player}'s got that look in her eye
    {player} did take that judo class | a double, that's some soap opera stuff | {player}'s up to something, I can tell
    Cortez really should look both ways | uh oh, our first paradox | phew, time's still in one piece | huh, didn't see that coming
    some paladin you turned out to be | these numbers are all out of order now | hmm, which one would help me most
    ha, not much of a choice there | five already, we're so doomed | so many ways to make this worse
    wow, {player} woke up and chose violence | I've totally lost track of who's winning | it's getting crowded in this park
    {player}, you're a menace | well, that's a cheery opening | I could do with a double for work
    timing's everything with this, isn't it | ooh, that's a crafty rule | now look what you've done, {player}
    I'd love to know what they're fighting about | these numbers are all over the shop now | nothing's free in this game
    spoilt for choice now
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
    I'm happy with those, let's roll | the cards are fine, throw the die | nothing to edit, dice please
    finished editing, roll for me | end my turn with the roll | leave it all and roll | that's all the changes, do the die
    no changes from me | that's all my changes | nobody's objecting, so let's roll | I'm done changing stuff
    nothing to change that I can hear | no changes from my side | I'm not touching anything else
    no objections here, go ahead and roll | nobody objects, so the die
  explain topic=paladin: |
    who is Paladin | who's Paladin again | who exactly is this Paladin
  explain topic=green: |
    who is Green | who's Agent Green again | who does Green work for
    who am I again, as Green | what's Green's story
  explain topic=stormwell: |
    who is Stormwell | who's Stormwell again | who's the psychic
  explain topic=subjects: |
    who is Cortez | who's Samuelson again | why does Cortez matter
  explain topic=disruption: |
    why does disruption matter | is disruption bad | what's disruption for
  yes if own_version: |
    fine by {character} | {character} would do that | sure, {character} might | that works for {character}
  explain topic=editing: |
    how much am I allowed to change | what makes a good edit | what are the rules for changing a card
    how much is she allowed to change, exactly | I don't get how rewriting a card works
  explain topic=assess: |
    why would I assess | what's assessing for
