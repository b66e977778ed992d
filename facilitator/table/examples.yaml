# Model-written examples of free speech. docs/understanding.md explains the headings and how to retrain.
fillers:
  game: the ground itself | timelines | palimpsest | timelines | palimpsest | ground itself
  kept: note two | that note | the last note | the last recording | what I just said | my last answer | that

deniable: |
  undo that | skip this | skip it | end the game | take a break | erase it | take a note | resume | add a player | delete that

talked_about: |
  {game} | {game} | {game} | {player} | the rules | a break | the notes

examples:
  count: |
    there's {few} of us | we're {few} tonight | {few} of us are playing | just the {few} of us | {few} people today | we have {few} playing
    it's {few} players | there will be {few} | we've got {few} at the table | only {few} | {few} including me | a group of {few}
    I count {few} | make it {few} players | {few} of us, I think | set it up for {few} | all {few} of us | we're a party of {few} | {few} in total
    a full table, {few} players | we're a crowd of {few} | {few} bodies round the table | {few} humans | {few} adults
    {few} of us made it | we're down to {few} this week | {few} counting me | {few} altogether | it'll be us {few}
    looks like {few} tonight
    {few} of us round the table | we number {few} | headcount is {few} | full house, {few} | there are {few} people here
    {few} tonight | a table of {few} | {few} souls | {few} brave players | we'll be {few} | deal in {few} | put us down for {few}
    {player} cancelled so it's {few} | with {player} that makes {few} | we're one short so {few} | only us {few} | us {few}
    {few}, if you count me
  resume: |
    unpause | unpause the game | let's resume | can we resume | let's get back to the game | we can start again now | back to the game
    we'd like to keep playing | take it off pause | end the pause | we're okay to continue | I'm alright now, let's play on | let's pick it back up
    we've talked it over, let's go on | I feel better, we can carry on | start it up again | ok to play again
    all sorted, let's play | we've had a word and it's fine now | crisis over, carry on | false alarm, keep going
    everyone's happy to go on | we're good now, thanks for waiting
    we're fine now | I'm okay now, honestly | we've cleared the air | we sorted it out | let's get going again
    can we start back up | restart the game | wake up, we're playing again | you can come back now | lift the pause | pause over
    we're done pausing | switch the game back on | let's go back in | happy to continue now
    {player} is feeling better, let's play | {player} is good to go on | that was an accident, nobody wanted to pause
    I didn't mean to pause | back to it then | let's take up where we were | ready to play again
  ready: |
    we're all ready | all of us are ready | everyone's good | everybody is okay to go on | yes we're all fine | we all agree to continue | all ready here
  wait: |
    we need more time | we're not there yet | give us a few more minutes | stay paused | keep it paused | {player} isn't ready | still talking it over
    not just yet | one more minute | {player} needs a bit longer | we haven't talked it over | we've not had the break yet
    hold off a moment | some of us aren't ready | not everybody | we haven't agreed anything | let us talk a bit more first
    hang on, {player}'s not back | wait for {player} | {player} is still out of the room
    we're still talking | wait a sec | give us a bit longer | hold on a moment, we're not set
  carry_on: |
    we're back now | okay we're all back | break's over | back from the break | we've had our break | everyone's back at the table | let's get back to it
    pick up where we left off | continue our game | carry on with the last game | let's finish the one we started | load our saved game
    the one from last week | keep going with the old game | resume our {game} game | let's get back to {game} | continue {game} from last time
    we've got our drinks, let's go on | everyone's sat down again, continue | kettle's boiled, back to it
    we're fed and watered, let's play | okay where were we, carry on | right, we're refreshed | we've stretched our legs, on we go
    we've all got drinks now | we have returned | break's done | break over | that's the break finished | we're all sat down
    everybody's here again | dinner's done, let's play | we're rested | wakey wakey, we're back | and we're back
    the gang's all back | open up the game we didn't finish | go on with the one in progress
  new_game: |
    let's start a new one | start fresh | something new | a fresh game | start from scratch | let's play something else | can we play again
    I want a brand new game | begin a new story | another one | forget the old one, new game | set up a new game
  start: |
    let's do {game} | we want to play {game} | can we play {game} | I'd like {game} | {game} please | how about {game} | we'll go with {game}
    start up {game} | put on {game} | let's try {game} tonight | I fancy {game} | we're playing {game} | load {game} | a game of {game}
    let's give {game} a go | I vote {game} | {game} sounds good | fire up {game} | we pick {game} | a new game of {game} | let's play a game
    {player} wants to try {game} | {player} has been asking for {game} | we've settled on {game} | {game}, that one
    the {game} one | let's have the {game} one | we'll try that {game} thing | we're in the mood for {game}
    boot up {game} | we'll have a crack at {game} | {game} is our kind of thing | let's have a bash at {game}
    set us up with {game} | get {game} going | run {game} | it's {game} tonight | everyone wants {game} | the vote goes to {game}
    we fancy the one about the detectives | give us the one with the ship | let's try the one where you build a town
    the spy one please | we want the game about going back in time | that storytelling one sounds good
    the one about a place | I reckon the one where you mend things | {player} has heard good things about {game}, so that
    not that one, do {game}
    {player} has her heart set on The Ground Itself
  about: |
    what's {game} all about | what kind of game is {game} | how does {game} work | how long does {game} take | how many can play {game}
    is {game} any good for beginners | what happens in {game} | describe {game} for us | I've never heard of {game} | what games do you have
    what games are there | which games can we play | what's the difference between them | which game is shortest | what do you recommend | list the games
    what's the {game} one about | what's that {game} one like | what do you do in {game} | what's {game} when it's at home
    is {game} hard | give us the gist of {game} | what have you got | what's on offer | what are our choices of game
  started: |
    what saved games are there | do we have any games going | what were we playing | which ones are unfinished | any games in progress | list our saves
  same_players: |
    same people as last week | same group as before | it's the usual lot | the same crew | same as last time | use the names from last time | just us again
  go_back: |
    that's not the game we wanted | I picked the wrong one | we didn't mean this game | take us back to the menu | back to the list of games | not this game
  switch_game: |
    can we switch to another game | let's swap games | put this one aside and play a different one | save this and choose another game | we want to change games
  example: |
    can I have an example | got an example | such as | for instance | what sort of thing | what kind of thing should I say | show me how it's done
    I'm stuck, any ideas | give me some inspiration | give me a suggestion | what would a good answer be | I can't think of anything, help me out
    what might someone say here | could you suggest something | a sample answer please | like what, for example | what do people usually say
    I'm drawing a blank, give me a nudge | throw me an idea | what have other people done | get me started with something
    give us a for instance
    any ideas for me | I need a prompt to get going | what kind of answer are you after | help me think of something
    my mind's gone blank, suggest something | inspire me | give me a hint
    I can't think of anything | my mind's gone blank | I don't know what to say | I'm stuck on this one | help me answer this
    what sort of thing should I put | what kind of thing goes here | can you give us an example of one | what might I write
  meaning: |
    what's that supposed to mean | I don't get it | I don't follow | I don't understand the question | what are you asking | meaning what
    can you explain that | could you clarify | can you put that another way | say that in plain English | what do you mean by that
    I'm not sure what you're asking for | that makes no sense to me | explain the question | what's the difference | huh, I'm confused by that | can you rephrase it
    you've lost me | what are you on about | that's as clear as mud | sorry, what's that in normal words | I'm not with you
    what exactly do you want me to say there
  rename: |
    you've got {player}'s name wrong | change the name of {player} | {player} wants a different name | fix {player}'s name | can I change my name
    let {player} say their name again | that's not how {player} is spelled | my name is wrong | redo the name for {player}
    call me Alex instead | you've spelt my name wrong | you spelt it wrong | that's not my name | you're saying {player} wrong
  where: |
    where are we up to | where did we get to | where had we got to | I'm lost | I've lost track | what's going on right now | what are we doing
    what are we meant to be doing | what are you waiting for | what stage are we at | where are we in the game | what's the situation
    what's the state of play | what part is this | what were we doing | remind me where we are | status | how far along are we | where did we leave off
    what happens now | so now what | are you waiting on us | I've lost the thread | what step are we on
    sorry, I was miles away, what's happening | what do you need from us | what are we deciding | what's this bit
    what's the state of things | bring me back in, where are we
  whose_turn: |
    whose go is it | who's up now | who is it now | is it my turn | is it my go | is it me | am I up | is it {player}'s turn | is it still {player}
    who's playing now | who's supposed to be going | whose turn was it | who are we waiting for | who has the turn | which of us is up
    remind me whose turn it is | who's on | who goes now | who should be talking | whose move is it | I forget whose go it is | who's the current player
    who's next | who is next | so who's next, then | who goes next | who's up next | who's supposed to be speaking
    who is meant to go | who are you waiting to hear from | who has the floor | whose question is this | is this one mine
    was that for me or {player} | who's answering this | have I been yet | who did you say was up
    is it me or {player} | whose turn are we on | who's in the hot seat | has it come round to me | is {player} up
    who did we get to
    who's this one for | is this me | am I next | is it back to me
  question: |
    what was the question again | what's the question | read me the question again | can I hear my question | remind me of the question
    I forgot the question | what am I answering | what am I supposed to answer | what did you ask me | what was I asked | ask me again
    say the prompt again | what's the prompt | what did my card ask | give me the question once more | what was {player}'s question | what are we answering
    what am I meant to be answering
    what did the card want to know | what was the card asking | what's my card say again | what was it you wanted to know
    I've talked so long I forgot what was asked | read the card out again
    could you read {player}'s card once more | what did it ask | what's the prompt for me | read my card again
    what's {player} being asked
  help: |
    what are my options here | what can I do now | what do I say | what should I say | what am I allowed to do | what do I do | what do I do now
    I need help | can you help | help us out | a little help please | I don't know what to say to you | I don't know what to do | I'm stuck
    what are the commands | what commands do you know | list my choices | what moves can I make | what are the choices again | give me the options
    what can you do | what can you help me with | what are you able to do | what kinds of things can I ask you | how do I use you | how do I talk to you
    tell me what you're capable of | what do you understand | what are your features | what sort of help can you give | what are you good for
    what questions can you answer | show me what I can ask | what skills do you have | in what ways can you assist me | what topics do you know about
    how do I move on | what do I say to continue | what's possible here | which things can I choose from | menu | options | how can you help us
    what are we allowed to do now | what can we do while we're stopped | what works during a pause
    what subjects can you help with | what things do you know how to do | what kind of stuff do you know
    is there anything you can help with | what types of requests do you take | I want to know what you can do
    what am I able to say here | what choices have I got | I don't know the magic words | what words do you want
    what are you expecting me to say | talk me through my choices | what's open to me
    what's allowed while it's paused | what can be done during the pause
    what could I do instead | what else could I do on this turn | what are the moves | what can I pick from
    I don't know what I'm meant to tell you now
  more_help: |
    what other commands are there | anything else I can say | what else can you do | give me the full list of commands | are there more options | what else is there
  recap: |
    catch me up | catch us up | what's happened so far | remind us what's happened | summarise the story | sum it up for us | what did I miss
    previously on | give us a summary | what happened last time | bring {player} up to speed | refresh our memory | go over what we've got so far
    quick recap please | what have we established so far | can you recap | fill me in | what's the story up to now | run through what we've done
    where's the story got to | tell {player} what they missed | it's been a week, remind us of the plot
    go back over the story for us | what do we know so far
  players: |
    who's in the game | who's at the table | who are the players | how many players are there | what are everyone's names | name the players
    who have you got playing | what's the seating order | which player am I | who is player two | what number is {player}
    who have you got down | who's on your list of players
  explain: |
    what can you explain | which rules can you tell me about | I have a rules question | list the topics you can explain
  explain topic=game: |
    how do we play | how does this game work | how do you play this | what are the rules | explain the rules | teach us the game | go over the rules
    what's this game about | I've never played this before | what's the point of the game | how does a turn work | remind me how to play
    give us the basics | how do you win | can you run through the rules for {player} | what's the idea of this game | how does it all work
    what do we actually do in this game | none of us know how this works | give us the gist of the rules
    we're total beginners, what's the idea
  explain topic=safe_word: |
    how do we pause | what do I say if I want to stop | what's the word for stopping | how do the safety tools work | what if someone gets uncomfortable
  explain topic=recording: |
    are you recording us | is this being recorded | do you send our voices anywhere | what do you keep | are you always listening
    are you recording | are you keeping this | does any of this get saved
  explain topic=undo: |
    what if we make a mistake | can mistakes be taken back | how far back can we undo
  explain topic=absence: |
    what if somebody has to leave early | what happens when a player is missing
  sheet: |
    what's in my hand | what cards do I have | what have I got | what am I holding | read me my cards | which cards have I got left | show me my hand
    what does {player} have | what's {player} holding | what's in {player}'s hand | read {player}'s cards | tell me about my character
    read my character sheet | who am I playing | remind me who my character is | what's on my sheet | what's on {player}'s sheet | who is {player} playing
    which cards are mine | what are my cards again | remind me what I've got to choose from in my hand | list what I'm holding
    what cards are left for me
    what's {player} got | what has {player} got left | what's on my card | tell me my cards | which ones do I have
    what does my hand look like
  options: |
    what settings are there | what options can we change | are there any variants | can we tweak the rules | show the settings | what house rules can we use
  choose choice=dice=table: |
    we'll roll our own | we have our own dice | we've got real dice here | I'd like to roll my own die | let us do the rolling | we want to use physical dice
    can we use our own dice | we brought dice | switch to real dice | we'd rather roll ourselves | I'll roll for myself from now on
    we like throwing real dice | {player} brought dice and wants to use them | leave the dice to us
    don't roll for us, we've got dice | we'll do our own throwing | we prefer actual dice | hands off the dice, we'll roll
    let {player} roll a real one
    I brought a whole bag of dice, let's use those
  choose choice=dice=box: |
    you roll from now on | you do the dice from here | we don't have any dice | go back to your dice | we lost the die, use yours | switch to virtual dice
    we've no dice so you do them | we can't find our dice, use your own | you take over the rolling
    the die's gone missing so you roll them all | can you be in charge of dice | do all the rolls for us
    we've given up on our dice | use your built in dice | the cat stole the die, you'll have to do the rolling
    we can't find any dice so you'll have to roll them | there's no die in the house, you do it
    we haven't got dice after all, so you do the rolls
  choose choice=keep_answers=on: |
    record everything we say | please save all our answers | can you keep what we say for the journal | start recording our scenes | we want our answers saved
    turn on answer recording | remember our answers | write down everything | I'd like a record of all our answers
    save what we say so we can listen later | we'd like to hear our answers back afterwards
    hang on to everything we come up with | tape the whole session | keep a recording of our scenes
  choose choice=keep_answers=off: |
    stop saving what we say | don't record our answers any more | turn off answer recording | we don't want to be recorded | no more keeping answers
  undo: |
    undo the last thing | take it back | can I take that back | go back a step | back up one | step back | rewind that | reverse that | revert that
    oops, undo | that was a mistake | I didn't mean to do that | whoops, I didn't mean to say next | wrong one, go back | put it back how it was
    can we go back one | cancel my last move | scrap that last move | roll that back | we went too far, go back one | control z | I take it back
    that wasn't what I wanted, undo it | you moved on too early | go back, I wasn't finished | let me redo that move | back to the previous turn | unwind that last step
    I said next too early | I jumped the gun, go back | oops, too soon
    reverse the last bit | can we rewind one move | I wasn't done, take it back | that's not what I chose, go back
    you did the wrong thing, undo | put that back | back up, I picked wrong | un-do what you just did | pretend I didn't say that
    can I change my last choice | {player} wasn't finished, go back a turn | we skipped {player} by accident, go back
    take back the last thing | strike that last move | I want a do over on that choice
    we've changed our minds about that, go back a step
    can we have the previous card back | bring back the question before | can I pick again | let me make that choice over
    oops, go back, {player} hadn't finished
  skip: |
    skip this one please | can we skip this | let's skip that question | I'd like to skip | I'd rather skip it | skip over this | skip past this bit
    I don't want to answer that | I'd rather not answer this one | give this one a miss | leave this one out | drop this question | ditch this scene
    not this question | we don't need this part | let's not bother with this one | can I get out of this one | bin this one | skip the intro
    we know all this, skip it | leave it blank | no answer, skip | this one doesn't fit, skip it | forget this question | jump past this
    leave out the introduction | we've played before, skip the explanation | we don't need the briefing
    we'd prefer not to play this scene | can we drop this one | leave that part out | let's not act this one out
    spare us the preamble | I don't fancy this question | give me a different question
    I don't have anything for this one, skip it | I've got nothing for this, can we skip
    I don't know how to answer this, skip
    let's lose that card | chuck this one out | we'd sooner not do this one | can we pretend this one didn't come up
    this one's no good for us | throw that question away | I'm not feeling this question | scrap this scene | let's bypass this
    no need to play this out | we can do without this bit | cut to the chase, skip the intro
    we've heard all this before, jump ahead | don't bother with the briefs | get rid of this prompt | nope, not doing this one
    let's gloss over this scene
    we know the spiel | we've heard the speech before | this doesn't apply to us, get rid of it | can we drop the bit we were on
    leave out the part we stopped at | don't go back to that question
    yeah, no, not answering that | might we omit this one | I refuse to answer this one
    car crashes hit close to home, let's not do this one | can we pass on this one too
    I'd rather not have a food question, if that's alright | a car crash is a bit close to home, leave it
  note: |
    make a note of that | note this down | write this down | jot something down | I want to add a note | can you take a note for me | let me leave a note
    I've got a note | remember this for later | put this in the notes | note to self | can I record a note | we should write that down | save a quick note
    I want you to remember something | can you hold on to a detail for us | log this | put this on record
    here's something to remember | take this down | memo please | don't let us forget this, note it | add to our notes
    I'd like to dictate a note
    make a note, the baker is called Wren | note that the bridge is broken | write down that the mayor lied
  notes: |
    what notes do we have | read back our notes | what did we write down | let's hear the notes | what's in the notes | go through the notes | any notes so far
    what have we noted so far | what did we jot down | remind us what we noted
  keep_out: |
    there's something I want to keep out of the story | can we ban a topic | I have a topic to avoid | add something to the avoid list | let's set some boundaries
    let's do lines and veils | I want to make a subject off limits | put something on the no go list | we'd like to list things to avoid
    we'd like to keep spiders out of the story | can we keep drowning out of it from now on
    no more gore in this game please, put it on the list | there are some subjects we want to steer clear of
    I'd like to rule out a theme | let's agree some no go areas | can we veil a subject
    please note a topic we don't want coming up
  kept_out: |
    what's off limits | what did we agree to avoid | which topics are banned | remind us of the topics to avoid | read the no go list | what are our lines and veils
  play_back: |
    let me hear {kept} | play {kept} again | can I hear what I recorded | replay {kept} | what did I record | read back what I said | how did that recording sound
    what did you get down | play my recording | what does note two say
    can I hear what I just said
  add_to: |
    I want to add something to {kept} | let me add a bit more to that | can I tack something on | append to {kept} | I forgot something, add to it | extend that recording
  record_again: |
    let me record that again | can I redo {kept} | re-record {kept} | I want another take | let me say that over | I messed up the recording, do it again
    replace {kept} | let me retype that | I'd like to reword what I said
    that came out wrong, let me say it again | I phrased that poorly, can I try again | can I word that differently
    I fluffed it, another take | I'd like to rephrase my answer | I stumbled, can I do that one over
    that was badly put, let me redo it | can I rewrite what I just wrote
    I made a hames of that, let me redo it
  erase: |
    delete {kept} please | get rid of {kept} | wipe {kept} | remove {kept} for good | can you erase {kept} | scrub that from the record
    I want that recording gone | destroy that recording | throw away {kept} | strike that from the journal
  add_player: |
    someone else wants to join | we've got another player | a friend just arrived and wants to play | can my sister join in | deal one more in | add one more person
    we have a newcomer | one more is joining us | make room for another player | Dana's joining us | can we add Marcus to the game | there's a new person playing
    my brother just turned up and wants in | a latecomer has arrived | we've gained a player
    is there room for one more, she'd like to play | my flatmate wants to play too | put another name on the list
    there's five of us now, somebody's joined | pull up a chair, we're adding someone | Sam's here and wants a seat
    sign up another player | we've got a new arrival to deal in
  away: |
    {player} had to leave | {player} has gone home | {player} is stepping out | {player} stepped away | {player} isn't here | {player}'s gone | {player} left
    skip {player} for now | {player} is sitting out for a while | {player} can't make it tonight | carry on without {player} | {player} has to go
    {player} is taking a phone call, skip their turns | mark {player} as away | {player} dropped out | take {player} out for a bit | {player}'s popped out
    somebody has to leave | I have to head off, play without me | {player} went to put the kids to bed | we've lost {player} for a bit
    {player} had to run | {player}'s off home | {player} has nipped out | {player} needs to leave early
    {player}'s gone to bed
    {player} is in the loo, go round them | {player}'s taxi is here | {player} fell asleep | leave {player} out until they're back
    {player} has stepped outside for a smoke | {player}'s on the phone, go on without them | {player} has been called away
    {player} is bowing out | {player} has to catch a train | {player} is done for the night | {player}'s not playing for a while
    count {player} out | {player} is seeing to the baby | we're down {player} | {player} has wandered off
    miss {player} out for now
    we'll play on without {player} | keep going without {player} | go ahead minus {player}
    go on without {player} for a bit, he's getting the pizza | {player}'s ducked out to the servo
    we're without {player} for a wee while
  stand_in: |
    {player} will cover for {player} | {player} is taking over for {player} | let {player} play for {player} | {player} can take {player}'s turns
    {player} is filling in for {player} | have {player} stand in for {player} | I'll play for {player} | {player} subs for {player}
    {player} is busy so {player} will play for them | {player}'s out so {player} takes their turns
    {player} is going to do {player}'s turns | can someone cover for {player} | we need somebody to play for {player}
    one of us should take over for {player} | {player} needs a stand-in | somebody had better fill in for {player}
    someone ought to cover {player}'s turns | let's have somebody cover for {player} while they're out
    {player} can do {player}'s goes | {player} will speak for {player} | give {player}'s turns to {player}
    {player} takes {player}'s place | {player} is minding {player}'s character
    {player}'s gonna take {player}'s turns for now
  back: |
    {player}'s back | {player} is here again | {player} came back | {player} has rejoined us | put {player} back in | deal {player} back in
    {player} is back at the table | {player} just got back | {player} is playing again | welcome back {player} | count {player} in again | I'm back in the game
    {player} has reappeared | {player}'s off the phone and playing again | {player} is with us again | {player} wants back in
    include {player} again | {player} has sat back down
  take_break: |
    let's have a break | can we take five | let's take ten minutes | time for a break | tea break | snack break | bathroom break | we need a breather
    let's break for dinner | we're going to grab some food, back soon | I need the loo, let's have a quick break | intermission | let's stretch our legs
    we'll be back in a few minutes | shall we have a short break | break for pizza | give us ten minutes off | let's have a rest
    we're off to eat, back in half an hour | we'll be back in fifteen
    we're stopping for dinner for a bit | let's knock off for twenty minutes
    we need to refill our drinks, hold the game for a while | comfort break | half time | smoke break | let's adjourn for a bit
    the food's here so we'll break | can we have five minutes off | time for a cuppa, back shortly | recess
    we could all do with a rest
    hold on, I need to hit the bathroom first | smoko first, I need to stretch my legs | I need the loo first
    give us five for a cup of tea | let me stretch my legs a minute
  end: |
    let's end it here | let's wrap up the game | we want to finish the game now | can we end the game early | bring the game to a close | game over, we're finished for good
    I think the story's over | take us to the ending | go to the end of the game | we'd like to stop for good | let's conclude the game | call the game | time to end this game
    we all agree to end it | skip to the ending | finish the whole thing
    let's call it a day on this game | I think we should finish here | shall we wrap this up | that's enough, end it
    let's be done with this game
    we don't want to play any more | we're giving up on this game | let's knock this game on the head
    we've had enough, finish the game | cut the game short | bring the curtain down on the whole thing
    we're tired, let's go to the ending | abandon the game | I'd rather we ended altogether | wind the game up
  aside: |
    {game} is a funny name | I played {game} once at a convention | my cousin owns {game} | how do you even spell {game}
