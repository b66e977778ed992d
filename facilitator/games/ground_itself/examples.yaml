# Model-written examples of free speech. docs/understanding.md explains the headings and how to retrain.
fillers:
  card: |
    seven of hearts | ace of spades | three of clubs | ten of diamonds | two of cups | nine of swords | four of diamonds | five of wands
    six of spades | eight of hearts
  court: jack of clubs | queen of hearts | king of spades | queen of diamonds | king of hearts | jack of spades
  taking: |
    I'll take | let's do | I'll go with | give me | I want | I'd like | how about | let's go for | I pick | I'll do | can I have | I fancy
    I'm going with | we'll have | I'll answer
  face: the past | the future | the legends | the riches | the power | the dangers | the tragedy | the rivalry | the oldest thing | the finest hour
  ten: the garden | the victory | the loss | the death | the storm | the easy day
  wish: I'd like to | I want to | let's | can I | instead I'll | I'd rather | can we | I'm going to | instead of answering I'll

deniable: |
  draw a card | draw the next card | roll again | go forward | go back | throw a party | tell a story | pick a card | change the name | begin

talked_about: |
  {face} | {ten} | {ten} | the {card} | a party | an omen | centuries | the name | going forward | going back
  {face} | weeks | that story | that card

examples:
  begin: |
    let's get started | let's get going | we're ready to start | ready when you are | ready | all set | we're all set | good to go | we're good
    kick it off | start us off | off we go | here we go | let's do this | let's do it | take it away | fire away | get on with it | bring it on
    shall we start | can we begin | you can start now | go ahead and begin | I think we're ready | let's dive in | let's kick things off | hit it
    got it, let's play | we understand, start | start whenever | time to start | begin the story | we're sitting comfortably | let's crack on with it
    let us commence | get the ball rolling | let the games begin | lead on | away we go | start the show
    everyone is here, go
    we've heard enough, get going | sounds fun, let's go | all clear, go | no questions, start | that all makes sense, begin
    we're itching to play | let's make a place | okay, first question please | let's get this show on the road
    rock and roll, start it | we're all ears, go on | get us under way
  next: |
    draw me a card | draw for {player} | deal the next card | give me a card | another card please | flip the next card | turn over the next one
    pull a card | hit me | let's see the next card | new card | what's the next card | deal | draw again | card please | I'm ready for my card
    that's my bit of the setting | that's the scene | end of scene | the party's over | and that's the tale
    give {player} a card | deal one to {player} | {player} needs a card
    that'll do for that card | that card's dealt with | done with my card, deal {player} in | hit {player} with a card
    what's {player}'s card | draw the following one | turn up another | top card please
    and they lived happily ever after, that's the scene | here endeth the tale | curtain down
    the guests all go home, scene over | that's the omen done | we've finished the scene | and scene
    that's my addition to the setting
    that's about all the myths I've got | you said brief, so I'll stop there
  roll: |
    roll for the time jump | see how much time passes | roll to see how long | let's find out how far we jump | roll for the timescale | roll the time gap
    how long is the jump then | how big is the gap | find out how much time goes by | I've answered, now the gap
    let's see how many years pass | how far do we travel, roll it | what size are our gaps, roll and see
  keep: |
    we'll keep that | let's stick with that | stick with it | we'll take it | that's good, keep it | leave it as it is | stay with that | go with that
    decades is good | centuries works for us | years is fine | we like that | we're happy with it | no need to reroll | don't roll again | no reroll
    let's not reroll | don't re-roll that | I wouldn't reroll it
    lock it in | keep the roll | weeks it is | millennia, love it | days suits us | that'll do nicely | we're good with that | I like it, let's use it
    we'll stick with what we rolled | stay with what we got | that result suits us | no reroll needed, it's great
    we can work with that
    that's a good length | centuries sounds epic | ooh decades, perfect | yeah that timescale's fine | no, leave it
    first roll stands | we'll live with it | that suits the place
    days will do | we'll take weeks | years works | centuries it is then | happy with decades | that's ideal
    that'll be interesting, keep it | no complaints, keep it | we won't push our luck | we'll stand | stick
    I wouldn't change it | let it stand | don't touch it | we accept that | that's just what we wanted | we can make that work
    it fits our place nicely | good enough for us | let's run with it | let's not roll again
    no, that's fine | no, it's good as it is | no no, we like it | nah, leave it | no need, that works
    days is quite cool actually | weeks could be fun | I'm into centuries | years is kind of perfect | let's not tempt fate
  roll_again: |
    try again | give it another roll | one more roll | let's reroll | roll a new one | can we roll again | do it over | another go | have another go at it
    that's too long, roll again | too short, try another | we don't like that one | not days, something else | I don't want centuries | we'd like a different one
    don't keep it | nah, redo the roll | throw it again | let's try for something longer | can we get a different timescale | mulligan
    throw the die one more time | roll it once more
    days is too short | millennia is way too long | that's too slow for us | that doesn't suit our place | best of two
    weeks is boring, again | can we have something shorter
    we were hoping for longer | we wanted something shorter | not keen on weeks | that won't work for our place
    that's rubbish, go again | give us a second try | twist | spin again | one more throw | chuck it again
    any chance of a different one | let's push our luck | no thanks, another | we'd rather not have days
    can you do better than that | redo | that scale's all wrong | nothing would change in days, roll another
    no, we want a bigger scale | we'd like a smaller scale
    ew, do over | might we have a different result
  any_card: |
    you pick | you choose for me | pick for me | dealer's choice | whichever | any of them | any will do | I don't mind which | I don't care which one
    just give me one | random please | something random | choose one at random | whatever you like | doesn't matter, any | lucky dip | anything's fine
    give me whatever's on top | just deal me one | either one
    I'm easy | no preference | up to you which | I can't decide, you choose | take your pick for me | pot luck
    shuffle them and give me one | close your eyes and pick | anything at all | I'll take whatever comes
    it's all the same to me | hit me with any of them | wildcard
  play: |
    {taking} {face} | {taking} {face} one | {face} please | {face} sounds interesting | {taking} the one about {face} | let's talk about {face}
    I'll play my {court} | I'm playing the {court} | {taking} the {court} | I put down the {court} | the {court} please | I've got the {court}
    I'll play my queen | {taking} the king | I want to choose a card myself
    I'm curious about {face} | I've got an idea for {face} | {face} speaks to me | I like the sound of {face} | gimme {face}
    I'm feeling nosy, so {face} | let me tell you about {face} | I'll tackle {face} | I'll start with {face}
    {face} sounds juicy | let's hear about {face} | I've got something for {face} | put me down for {face}
    it'll be {face} for me | {player} wants {face} | {player} is going for {face} | {player} plays the {court}
    I'll lead with the {court} | I'm laying down my {court} | ask me about {face} | I reckon I can do {face} | {face}, why not
    let's find out about {face}
    I want to describe {face} | I'd like to talk about {face}
  play face=jack of clubs: |
    {taking} the history one | what it used to be | the one about what came before
    what was here long ago | the olden days one | its backstory
    what came before, I'll take that one
  play face=queen of clubs: |
    {taking} the greatest moment | its proudest day | the glory days one
    the best thing that ever happened here | its golden age | the high point
  play face=king of clubs: |
    {taking} what's to come | the one about where it's heading
    where it's all going | what lies ahead for it | its destiny
  play face=jack of hearts: |
    {taking} the inhabitants | the one about who's living there | the people and creatures one
    who the locals are | the wildlife one | the residents
  play face=queen of hearts: |
    {taking} the ancient thing | the one about what's been here longest
    the really old thing | the most ancient bit
  play face=king of hearts: |
    {taking} the myths | the folklore one | the one about the old tales
    the stories people tell | the tall tales | the local lore
    I love a ghost story, so legends
  play face=jack of diamonds: |
    {taking} the naming one | the one about what it's called
    what the place is named | let me name it | what we call it
  play face=queen of diamonds: |
    {taking} the wealth one | the one about what's valuable | the treasure card
    the money one | what's precious here | its resources
  play face=king of diamonds: |
    {taking} who's in charge | the one about who rules | the leadership one
    who runs the place | who's the boss here | the government one | politics
  play face=jack of spades: |
    {taking} the threats | the one about what's dangerous
    the hazards | what's scary here | the perils | what could hurt you here
  play face=queen of spades: |
    {taking} the disaster | the one about the terrible thing that happened
    the sad one | the worst thing that happened | the catastrophe
  play face=king of spades: |
    {taking} the feud | the one about the conflict | the enemies one
    who's fighting whom | the factions | the grudge one | who hates who
  established: |
    we know the place well enough | that's enough background | enough face cards | we've got enough to go on | I think the place is set | we're done with the face cards
    let's skip the rest of the face cards | we have a good picture of the place now | enough world building | let's get to the main game | the setting's solid
    no more face cards | we're done setting up | start the number cards | the world feels complete | we've established enough | move on to the real game
    I can picture it now, let's start properly | we've a good feel for it | we don't need the other cards | that's plenty of history
    the place is fleshed out enough | let's stop the setup there
    we've got a clear enough picture | leave the rest of the face cards | we can stop laying groundwork | the background's done
    that's the foundations laid | let's get on to the proper turns | we know where we are now, start the main part
    no need for the remaining cards | I reckon the place is built | we're happy with the world as it is | enough scene setting
  drew: |
    I pulled the {card} | I've got the {card} | mine's the {card} | my card is the {card} | it's the {card} this time | I turned over the {card}
    {player} drew the {card} | just drew a {card} | next card is the {card} | got the {card} | I picked up the {card} | {card} for me | we have the {card}
    I drew a seven | it's a heart | I got a five, hearts | spades, the nine | I've drawn a card | a red four, diamonds | I flipped an ace
    it's a seven, clubs | uh oh, a ten, the diamond one | hearts, the three | ooh, {card} | {player} turned up the {card}
    {player} is holding the {card} | top of the deck is the {card} | I've picked the {card} | out comes the {card}
    looks like the {card} | the braille says {card}
  focus: |
    {wish} do a focused situation | {wish} play a scene instead | swap this for a situation | can I trade this card for a scene
  focus situation=story: |
    {wish} tell a story | {wish} tell a tale | {wish} be a storyteller | story time instead | {wish} spin a yarn | {wish} do the story option | {wish} share a legend
    {wish} recount an old legend | {wish} do the storytelling thing | {wish} have someone tell a fable
    gather round, I'm doing a story instead | {player} would rather tell a tale | swap my card for the storyteller scene
  focus situation=party: |
    {wish} throw a party | {wish} have a celebration | party time | {wish} hold a festival | {wish} do the party scene | {wish} host a feast | let's party instead
    {wish} have a knees up | {wish} have a big bash | {wish} put on a shindig | {wish} get everyone together for a dance
    {wish} have a wedding feast scene | {player} wants a party | swap my card for the party | let's celebrate instead
  focus situation=discovery: |
    {wish} discover something | {wish} do a discovery | {wish} find something new | {wish} uncover something | {wish} have someone make a discovery
    {wish} have someone stumble on something | {wish} dig something up | {wish} reveal a new find | {player} wants the discovery
    swap my card for finding something | {wish} unearth a secret
  focus situation=omen: |
    {wish} see an omen | {wish} do an omen | {wish} have a sign appear | give me an omen instead | {wish} do a portent | {wish} foreshadow something
    {wish} take a bad sign | {wish} have a premonition | {wish} describe a warning from the heavens | {wish} do a prophecy
    {player} would like the omen | swap my card for a sign of things to come
    I feel an omen coming on
  focus situation=frame: |
    {wish} leave the frame | {wish} look outside our place | {wish} ask about the wider world | {wish} zoom out | {wish} step outside the frame | {wish} peek beyond the borders
    {wish} see what's going on elsewhere | {wish} glance at the world outside | {wish} ask about somewhere else
    {wish} pull the camera back | {player} wants to go outside the frame | swap my card for a look beyond the place
  move_on: |
    I'll pass | I pass on this one | pass my turn | I'm going to pass this time | I've got nothing, pass | I'll give up this card | count me out this turn | I'll take the move on option
    I'll sit this card out | nothing from me, I'll pass it on | I'll let this card go by
    I'll hand this one on without answering | I fold | no answer from me, let {player} go | I'll forfeit this card
    {player} is passing | I'll give my go a miss
  pick: |
    {taking} {ten} | {taking} {ten} one | {ten} please | {ten} sounds right | {taking} the question about {ten} | it has to be {ten} | we choose {ten} | {ten}, definitely
    I'm feeling gloomy, so {ten} | I'm in the mood for {ten} | we need cheering up, {ten} | let's be dramatic, {ten}
    it's got to be {ten} after all that | {ten} fits our town best | {ten} speaks to me | I'm drawn to {ten} | gimme {ten}
    let's have death | victory, obviously | go with loss | I like the sound of {ten}
    {player} wants {ten} | {player} is going for {ten} | ask me {ten} one | let's hear {ten} question | {ten}, why not
    put me down for {ten} | I can do something with {ten} | it's time for {ten}
    {ten}, obviously, we're monsters | {ten}, because we're soft like that
  pick ten=garden: |
    {taking} the planting one | the one with things growing
    the gardening one | something about plants | the flowers one
  pick ten=victory: |
    {taking} the triumph | the one where we win
    let's have a win | the winning one | something triumphant
    let them have a win for once
  pick ten=loss: |
    {taking} the defeat | the one where something is lost
    the losing one | let's lose something | the grief one
  pick ten=death: |
    {taking} the one where somebody dies | the dying one
    somebody should die, that one | let's kill someone off | the funeral one | the morbid one
    I'm afraid somebody's going to have to die
  pick ten=storm: |
    {taking} the calm before | the one where trouble is brewing
    the stormy one | the bad weather one | the one before it all kicks off
  pick ten=ease: |
    {taking} the restful one | the nice quiet day | the peaceful one
    something gentle | the easy one | the lazy day | the relaxing one | the chilled out one
    easy day sounds nice after the week I've had
  travel: |
    let's make the jump | time to jump in time
  travel direction=forward: |
    into the future | let's go ahead in time | jump forward | we move forwards | forward please | later | let's see what comes after | skip ahead in time
    I want to see the future | take us forward | onward in time | fast forward | I choose forwards | to the future | let's see what becomes of it | forward I think
    let's look at later days | show us what it turns into
    I want to know how it turns out | let's see the aftermath | let's meet their grandchildren | ahead, definitely
    push the clock on
    onwards | let's see what happens next in its life | let time march on | the years roll on | towards tomorrow
    after, not before | {player} wants to go forwards | let's go later on | on into what's to come | let's age the place
    move the clock ahead | up the timeline
  travel direction=backward: |
    into the past | let's go back in time | jump back | we move backwards | backwards please | earlier | let's see what came before | rewind time
    I want to see the past | take us back | turn back the clock | I choose backwards | to the past | let's see how it began | back I think | let's go back
    let's look at earlier days | show us what it was like before
    I want to know how it got this way | let's see the origins | let's meet their ancestors | let's do a prequel
    wind the clock back
    the olden days | let's see it when it was young | before all this | {player} wants to go backwards | let's have a flashback
    reverse | into history | let's go earlier on | down the years to before | back to the old days | how it used to be
    in reverse please
    {player} is voting for earlier, and so am I
  reconvene: |
    we don't need a break | no break, keep going | we're ready to go on | ready to continue | let's push on | we're all here, go on | we're good | let's go | all set
    drinks are topped up, let's continue | we've had a breather, go on | we're back in our seats | skip the break
    no need to stop, carry on | okay, let's see what's changed
    we're all refreshed | nobody needs a break | we're fine without a rest | straight on please | we'll skip the rest and go on
    we've had our tea | everyone's sat down again | we're raring to go | let's not stop | plough on | we've all been to the loo
    we're set, what's changed | break finished | I'm fine to keep going, so is {player} | back and ready
    we're good, keep rolling
    let's push through, {player} has to leave at ten | no need for a break, we'll crack on | okay, where were we, Off you go
  same_name: |
    it's still called that | the name stays | the name hasn't changed | same as before | it keeps its name | still the same | no change to the name
    they still call it the same thing | leave the name alone | don't change the name | let's stick with the old name | keep it the same | unchanged | keep it
    nobody's renamed it | the name stuck | the old name survives | they never changed it | it goes by the same name
    we like the name as it is
    yes, it has lasted | it's known by the old name | people still use the name | the name has endured | same as it ever was
    it's always been called that | no new name | it was called that back then too | we're not renaming it
    nothing different about the name | it's still Stonebridge | they call it what they always did
  new_name: |
    it's called something else now | the name has changed | let's rename it | we want a different name | it has another name now | give it a new one
    they call it something different | time for a new name | change it | I've got a new name for it | it's not called that any more | a different one
    the old name's been forgotten | nobody calls it that now | they've renamed it | it wasn't called that back then
    it needs a fresh name
    we want to rechristen it | no, the name didn't last | the name died out | it goes by something else these days
    the newcomers have their own word for it | let me give it another | I'd like to call it something else
    it had a different name in those days | the name's been corrupted | rename | it's known as something else
    {player} has thought of a new one
    it's called Gull Point now | these days it's known as the Narrows | they call it Fairhaven now
    nobody uses the old one any more | nobody calls it that now | the old name has been forgotten
  tens: |
    how many tens have come up | how many tens are still in the deck | which ten are we on | how many cycles are left | how close are we to the end
    how much of the game is left | have we had three tens | what cycle is this | how many more tens | how long until it ends
    have we had any tens yet | how near are we to finishing | is it nearly over | how many time jumps are left
    have we had any tens yet | has a ten come up | how many tens have turned up so far
  when: |
    what year is it now | how long has it been since the start | where are we in time | how far from the beginning are we | how many years have gone by | what era is this
    how far are we from the first cycle | how long ago did the story begin | how much later is it than when we started
    are we before or after the start | how far have we travelled in all | what's the date now, compared with the beginning
    how long was that gap | how long after the start is it now
    I've lost track, what period is it now
  advice: |
    any tips | got any tips for playing well | how do we make this better | our place feels flat, any advice | how should we approach this | some pointers please
  choose choice=cards=table: |
    we have our own deck | we've got real cards | we'll draw our own cards | can we use a physical deck | I brought a pack of cards | let us do the drawing
    {player} has a pack of cards we want to use | we'd like to deal real cards | leave the cards to us
    we've brought a braille deck
  choose choice=cards=box: |
    you draw the cards from now on | we don't have a deck | you handle the cards | go back to your own deck
    we've lost some cards so you deal | can you take over the deck | you do the drawing
  choose choice=tarot=on: |
    we're using a tarot deck | call the suits by their tarot names | switch to tarot
    could you call the suits cups and wands and all that | could you call them cups and wands and so on
  choose choice=tarot=off: |
    no more tarot names | use the normal suits
  choose choice=variable_spans=on: |
    roll a different unit for each gap | let the time scale vary | turn on variable spans
  choose choice=uninhabited=on: |
    our place is uninhabited | there are no people in this place, set that option | play it with no inhabitants
    we'd like somewhere with no people in it at all
  choose choice=spaced_tens=on: |
    spread the tens through the deck | don't let the tens bunch up | make sure the tens are evenly spaced
    can you make sure the tens don't bunch up | can you stop the tens all coming in a clump
  explain topic=tens: |
    what happens when we draw a ten | how does the game end | what happens on the fourth ten | how do time jumps work
    what if I draw a ten | what's special about tens | why do tens matter | what does a ten do
  explain topic=situations: |
    what can I do instead of answering | what are the focused situations again
    what are these scenes I can play | what sort of scenes are there | what does playing a scene instead involve
  explain topic=liberties: |
    what if the question doesn't fit our place | do I have to take the question literally
  aside: |
    forward or back, what do we think | should we go forward or backward | I can't choose between the storm and the garden | the future might be fun, or the past
    the storm last week took our fence down | my garden's full of weeds | that party on Saturday was wild | I'm looking forward to this | sorry for your loss
    I bet it's a ten | not another ten | I hope I get a heart | who shuffled these | is decades too long, do you think | which one would you pick {player}
    that's a good name | what should we call it | I like the idea of a lighthouse | could there be a river | ooh and maybe they worship it | are there people there
    I look forward to it | that's a bit backward of them | they could keep goats there | the old queen used to swim here
    the king's men never came back | it's a long story | that was a good story | I'm no good at parties
    they pass the songs down | the power went out at ours | the garden centre was packed | what a way to go
    he'll be the death of me | I'm bored to death at work | it's a storm in a teacup | I'm at a loss
    victory is mine, I got the last biscuit | easy for you to say | that's all in the past now, {player} | you're a legend
    he's such a drama queen | I'm the king of snacks | what a tragedy, we're out of wine | that's a bad omen for the washing
    party pooper | story of my life | I haven't done that for years | this week felt like centuries | it's been days since I slept
    put it back in the fridge | your jumper's on backwards | I can't draw to save my life | my heart's not in it at work
    that's ace | the elders throw a feast each spring | and the children tell stories about it
    days would be weird, wouldn't it | imagine if it was millennia | is weeks a bit short, {player} | I hope we get centuries
    they all sound grim | I can't pick between them | forward or back, I can't decide | names are hard
    it's built from driftwood and bones | I think it should be an island | what about somewhere hot
    they wear furs and carry lanterns | maybe the mayor is a ghost | gather round, children, and hear of the flood
    there's a statue of a horse in the square | they trade in salt and gossip
    I'm really looking forward to dinner | we're looking forward to the holidays | looking forward to hearing this
    I got caught in a storm on Friday | a lot can happen in a week | years go by so fast | I'm worried about the future of my job
    oof, my leg fell asleep | my hometown changed its name once | all this is making me peckish
    a season, like one summer, I suppose | they all sound good, that's the trouble | I'll stick the kettle on
  story: |
    The storm tears the roof off the chapel. | The garden has gone wild. | Their victory cost them the harvest. | In the past this was all sea.
    The power belongs to whoever holds the well. | The legends say a giant sleeps below. | The oldest thing here is a bell. | The danger comes from the marsh.
    They go back to the old ways. | The town moves forward without him. | There was a party the night it burned. | The death of the queen changes everything.
    Years later the name is forgotten. | A discovery in the mine makes them rich. | The crows are an omen, people say. | Ten families remain.
  explain topic=time: |
    how does the time scale work | what are the gaps measured in | what does the unit mean
    what are these gaps | what do you mean by gaps | what does it matter if it's days or years | what's this roll deciding
    what does decades mean for us
    what do you mean, now lasts for years | I don't follow, what do you mean by gaps | how can now last for years
  preview: |
    what's {face} about | what would {ten} ask me | can I hear {face} before I choose | read me {ten} first
    what's the question for {face} | what does {ten} one involve | tell me more about {face} | let me preview {ten}
    what would I have to answer for {face} | what's on the {court} | what do you mean by {ten} | what does {face} mean
    before I pick, what's {ten} | I'd like to hear {ten} question first | can I hear a question before choosing
    before I choose, what's {face} one | first tell me what {face} asks | hang on, what is {ten} exactly
  explain topic=faces: |
    what are the face cards for | why are we doing these cards | how many of these do we have to play
  explain topic=numbers: |
    what do I do on my turn | how long should my answer be | can the others chip in
