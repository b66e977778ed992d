# Model-written examples of free speech. docs/understanding.md explains the headings and how to retrain.
fillers:
  year: 1999 | 2004 | 2010 | nineteen eighty seven | twenty fifteen | 1994 | two thousand and eight | ninety eight | oh five
  about: |
    the wedding | the car crash | the exam | the funeral | the job interview | the night of the fire | prom night | the fight with Dad | the audition
    the day the dog ran away | the breakup | the hospital | graduation | the school play | the missed phone call
    the spelling bee | the sale of the shop | the divorce | the camping trip | the piano recital | the lottery ticket | the bit with the letter
  event: "{year} | {year} | {year} | {about} | {about} | event {few} | the {year} one | the one about {about}"
  count: one | two | three | two | four

deniable: |
  retire | travel to {year} | go back to {year} | end the scene | cross off {year} | add a scene | finish | begin

talked_about: |
  {year} | {year} | {about} | Jamie | Jamie | retiring | the paradox | a strong connection | time travel
  that round | that scene | that trip | {event}

examples:
  begin: |
    let's get started | let's get going | we're ready to start | ready when you are | ready | all set | we're all set | good to go | we're good
    kick it off | start us off | off we go | here we go | let's do this | let's do it | take it away | fire away | get on with it | bring it on
    shall we start | can we begin | you can start now | go ahead and begin | I think we're ready | let's dive in | let's kick things off | hit it
    got it, let's play | we understand, start | start whenever | time to start | begin the story | we're sitting comfortably | let's crack on with it
    let us commence | get the ball rolling | let the games begin | lead on | away we go | start the show
    everyone is here, go
    we've heard enough, get going | sounds fun, let's go | all clear, go | no questions, start | that all makes sense, begin
    we're itching to play | let's meet Jamie | okay, first question please | let's get this show on the road
    we're all ears, go on | get us under way
    {player}'s here now, so go ahead
  year: |
    that was in {year} | it happened in {year} | the summer of {year} | back in {year} | let's say {year} | around {year} | sometime in {year}
    it would have been {year} | the year is {year} | make it {year} | put it in {year} | {year}, I think | spring {year} | Christmas {year} | probably {year}
    this was {year}, when Jamie was at school | early {year} | we'll go with {year} | it's set in {year} | March of {year} | that'd be {year} | about {year} or so
    my Jamie is from {year} | I come from {year} | I'm coming from {year} | my home year is {year} | I live in {year} | she sets out from {year} | he's from {year}
    no, I said {year} | no it should be {year} | not that, {year} | I meant {year} | change the year to {year} | I'm from the year of {about}
    way back in {year} | {year}, when she was sixteen | that'll be {year} | the winter of {year} | late {year} | call it {year}
    I'm thinking {year} | has to be {year} | {year} or thereabouts | it all went wrong in {year} | New Year's Eve {year}
    {player} says {year} | circa {year} | the year was {year} | stick it in {year} | my Jamie's living in {year}
    I'm the {year} Jamie | I set off from {year} | my present day is {year} | I hail from {year}
    she built the machine in {year} | home is {year} | close, it's {year} | nearly, {year} | you misheard, {year}
    wrong, I said {year} | it's meant to be {year}
    oh, make it twenty twenty five, why not
  "no": |
    that's not the year | you got the year wrong | wrong date | no, a different year
    that isn't the year I said | not that year
    not quite, let me say it again
  order order=before: |
    mine happens first | mine was earlier | before that one | it comes before | put mine first | earlier in the year | just before it | mine's the earlier one
    a few months before | ahead of that one | prior to that | that one comes after mine | the other one is later
    mine's in January so first | mine was at the start of the year | mine led up to it | the new one is earlier
    slot mine in ahead | it happened beforehand | a week earlier | mine precedes it | that one happened after mine | earlier on
    in the spring, before the other | {player}'s comes first | mine, then that one
  order order=after: |
    mine happens second | mine was later | after that one | it comes after | put mine second | later in the year | just after it | mine's the later one
    a few months afterwards | following that one | mine goes last | that one comes before mine | the other one came first
    mine's in December so last | mine was at the end of the year | mine followed it | the new one is later | slot mine in behind
    it happened afterwards | a week later | that one was first, then mine | that one happened before mine | later on
    in the autumn, after the other | {player}'s comes second | that one, then mine
    right on the heels of that | afterwards, round about Christmas
  next: |
    and cut | cut | that's the scene | scene | that's a wrap | end scene there | we're done with the scene | the scene's finished | fade to black | curtain
    let's end the scene there | I'm calling the scene | that's where it ends | we've played it out | we finished acting it | close the scene | I think that's the end of the scene
    {player} has finished the scene | {player}'s done acting | they've played it through
    we can leave the scene there | let's leave it there | that's a good place to cut
    I've fixed it, we're done here | that's how it went, end of scene | we've acted it out
    and that's the moment it all went wrong, scene | lights down | okay, we can stop acting | that's the end of that memory
    I think we've seen enough of that | roll credits | let's cut away | the scene has run its course | we got to the outcome
    we've reached the ending I wanted | that's it, scene done | we're out of the scene | wrap this scene up
    and she walks home alone, the end | and this time he says yes, and that's the scene | so they hug, and we cut there
    {player} has played hers out
  first: |
    {player} will start | {player} should go first | let {player} begin | {player} wants to start | we'll start with {player} | {player} can kick off | {player} leads
    {player} is going first | let's have {player} first | we pick {player} | {player} volunteers | it's {player} | first up is {player} | {player} takes the first trip
    I'll go first | me first | I'll start | give it to {player}
    {player}, as the eldest | {player}, because they're hosting | {player} since they've played before | {player}, she's got a plan
    let's give {player} the honour | {player} looks keen | {player} drew the short straw | {player} can be the guinea pig
    youngest first, so {player} | I nominate {player} | {player}, he's been waiting | send {player} | {player} is up for it
    {player} is volunteering | {player} has their hand up | {player} wants to lead | {player} can open
    let {player} take the first go | {player} won the toss | we've chosen {player} | {player} to start
    put {player} in the machine first | it should be {player} | why not {player} | this is {player}, I'll go
    {player} is dying to go | {player} will be our first traveller
    it's {player}'s birthday, so them | the last player | {player}, seeing as it's their house
    I'm player one and I'll have first crack
  keep: |
    I'll stay with this Jamie | I'm sticking with my Jamie | same one | keep her | keep him going | I'm not retiring | I don't want to retire | not done with this Jamie yet
    I'll carry on as this Jamie | my Jamie keeps going | hang on to this one | stay as I am | she's still got things to fix | I'll keep mine | no retirement for me | keep
    I haven't finished with him | I'm not ready to let her go
    he has more to do | she isn't done yet | there's still work for him to do | she stays in the game | he's staying with me
    my Jamie has loose ends to tie up | too soon to retire | I'm attached to this one | he travels on
    she's got another trip in her | I'll hold on to her | no, he carries on
    my Jamie's not finished yet | same character for me | I'll play on with her | I'm staying as I am | no change for me
    I like this Jamie | he's not ready to settle | I'm not swapping | I'll stick | one more trip for this one
    she still has regrets to mend | I'll continue with the same one | {player} is keeping theirs | don't retire him
    I've unfinished business
    I'll ride with this Jamie a bit longer | this Jamie stays for a while yet | I'll have this Jamie for another go
    not retiring yet, there's still stuff to fix | same one for me | I'm not finished with him yet
  retire: |
    I'm retiring this Jamie | time to retire | my Jamie settles down | she's happy now, retire her | let him rest | I want a new Jamie | give me a fresh Jamie
    I'm done with this Jamie | this Jamie is finished travelling | I'll make another Jamie | swap to a new one | he hangs up the time machine | put this Jamie out to pasture
    I don't want to keep this one | start a different Jamie | my Jamie stays here for good
    she deserves a rest | he's had enough | time for someone new | this one can stop now
    she's earned her happy ending | his story's told | he's found peace, let him go | pension her off | she's got what she came for
    that's the end of the road for him | I'll trade him in
    my Jamie's content now | she can put her feet up | he's hanging up his boots | time to hang up the time machine
    I'd like a fresh character | I'll roll up a new one | she's done travelling | let him live out his days
    I'm letting this one go | new one please | I'll switch Jamies | {player} is retiring theirs
    he's going to stay in this timeline | say goodbye to this Jamie | she bows out here
    off to the old folks' home with him | she can go and grow roses
    I'm ready to make a new one | I'll start over with a new one
  none_resolved: |
    nothing's resolved | none of those | I still regret all of it | they all still hurt | all still open | I keep all my regrets | not a single one | nope, none
    nothing has been fixed | they're all unresolved | that's all of them | no others | the rest stay | leave the rest | still carrying them all | I haven't got over any of it
    both still stand | I'm keeping both | they're still outstanding | all of them are still there | neither is resolved
    no, keep all of them | neither of them
    they all still sting | nothing got better | I'm still sorry about every one | leave them all on | no, they're all still regrets
    I still regret the lot | I regret every one of them | no, they all stand | nothing to cross off | don't cross anything off
    I'm not over any of them | none of it's better | she's still haunted by all of it | they're all still raw
    the list stays as it is | no changes to my regrets | not one | everything's still a mess | I'll hang on to all of them
    that's the only one, keep the others
    nothing's better for my Jamie | my Jamie's no happier about any of it
  cross_off: |
    {event} is sorted | I'm over {event} | I don't regret {event} any more | take {event} off my list | strike {event} | remove {event} from my regrets
    I've made peace with {event} | {event} has been fixed | tick off {event} | scratch {event} off | my Jamie has got over {event} | drop the {year} regret
    we resolved {event} | let go of {event} | {player} is over {event} | one of them is resolved | cross one off | I want to cross off a regret | mark {event} as resolved
    {event}'s fixed now | {event}'s dealt with | {event} is done with | you can strike {event} off | get rid of {event}
    we put {event} right | {event} doesn't bother me now | lose {event}
    cross that one off | that regret's mended now | tick it off my card
    {event} is sorted now | {event} no longer hurts | I've come to terms with {event} | {event} turned out fine
    she's forgiven herself for {event} | wipe {event} from my card | {event} can come off | {event} isn't a regret now
    I'm at peace about {event} | put a line through {event} | {event} has been mended | delete {event} from my regrets
    I kept the farm, so drop twenty ten | scratch twenty ten | the first one's taken care of
    {player} fixed the second one, so that's gone | take the middle one off my list | I'm over the first one now
    scratch the earliest of them | the middle one's been put right | the last one's water under the bridge | scratch {year}
    drop {year} from my list | strike out {year} | {year} can go, I got over it | get rid of {year} | take {year} off the list
  regret: |
    now I regret {event} | add {event} to my regrets | my Jamie regrets {event} | put {event} on my card | {event} is a regret for me now | {player} now regrets {event}
    put {event} on my list of regrets | {event} goes on my regret list | I feel bad about {event} now, add it
    I want {event} as one of my regrets | count {event} among my regrets
  add_regret: |
    I've got another regret | my Jamie has a new regret | I want to write a new regret | give me one more regret | there's something else I regret | can I add a regret
    my Jamie has something else to be sorry about | there's a fresh thing she wishes she hadn't done
    I've picked up another regret | let me give him one more thing to regret | put a new regret on my card
  add_scene: |
    I want to add a new event | can I put another scene on the timeline | let's create a new scene | I'd like to invent a new moment | make a new event first
    I want to go somewhere that's not on the timeline | insert a scene | there's a scene missing, let me add it | let me set up a fresh event
    I want a moment that isn't there yet | can we slot in another event | let me make up a new point in Jamie's life
    I'd like to go to a year we haven't got | add something to the timeline first
    there should be an event about the wedding, let's add it | can I invent a scene in {year} | let's add one for {year}
  travel: |
    I go back to {event} | I'm going to {event} | take me to {event} | I want to visit {event} | I jump to {event} | send me back to {event} | let's head to {event}
    I'd like to change {event} | I'm going to fix {event} | set the machine for {event} | I'll travel back to {event} | Jamie goes to {event} | my destination is {event}
    I'm off to {event} | I pick {event} | {event} please | let's do {event} | I want to stop {about} from happening | I'm heading back to {event} | I'll try {event}
    I return to {event} | beam me to {event} | I want to redo {about} | time to revisit {event} | I want to travel | let's time travel | I fire up the time machine
    I go to the earliest one | I'll visit the last event | I'm going back to save her at {about} | dial in {year}
    I want to put {about} right | I'm going to deal with {about} | let me have another go at {about}
    I need to prevent {about} | it's {about} for me | I'll tackle {about} | Jamie heads for {about}
    I'm going to the day of {about} | I'd like to see if I can save {about} | drop me at {about} | back to {about} I go
    I'll go and mend {about} | I'm aiming for {about} | where I'm going is {about}
    I want to stop {about} | I need to stop {about} | I'm going to undo {about} | I'd like to undo what happened in {year}
    set the dial for {year} | punch in {year} | next stop {year} | {year}, here I come | I'm bound for {year}
    warp me to {event} | zap me back to {event} | I need to be at {about} | I'm going to talk her out of {about}
    I'll have a crack at {event} | {player} goes back to {event} | {player} wants to fix {event} | I need to see Grandad
    I'm going to take that job | I'm going to save the dog | I'll make sure he catches the train
    back to the night it burned down | the one with {about} | {about} one | let's sort out {event}
    I want a second chance at {about} | I'm rewriting {event} | it's got to be {event}
    the first regret | the second regret | I'll go to the last regret | send me to {about}
    I'm going to make sure {about} never happens | not {about}, {about}
    I owe Grandad a visit | off to {about} with me
    the one in between | the middle event | the earlier one | the later one
    take me to the first one | the earliest one, where it all began | I am heading to the last of them | let us visit the middle one
    the second one, I think | I will try the third one | back to the earliest of them
  links: |
    they share {count} things | {count} things in common | there are {count} shared elements | I count {count} | {count} people are in both | just {count} in common
    {count} things overlap | {count} links | only {count} thing, the house | {count}, the sister and the car | we make it {count} shared | they have {count} in common
    only the mother is in both, so one | same house and same dog, that's two | I'd say {count} overlap | {count} carry over
    {count} of them match
    there's {count} things in both | the dad, the car and the house, so three | {count} things turn up in each | {count} the same
    we found {count} matches | {count} crossovers | {player} counts {count} | I can see {count} that repeat
    they've got {count} bits the same | just the sister, so one | {count} people and that's it
  links tie=strong: |
    {count} in common and it's a strong link | {count} things, and they're closely tied | they share {count} and yes it's strong | {count}, strongly | it's a strong connection
    very connected | they're tightly linked | one leads straight to the other | closely related | definitely strong | nothing shared but strongly connected | directly connected
    {count} overlap and one definitely affects the other | {count} in both and yes it would
    {count}, and changing one changes the other | one causes the other | it would definitely change it | very much so
    they're bound up together | they're joined at the hip | a big connection | massively linked | {count} shared and a solid link
    {count} and they depend on each other | the second follows from the first | I'd call it strong
    {count}, and they're intertwined | it has a huge effect
    {count}, but it's a big connection | only the dad, so one, but it matters a lot
  links tie=loose: |
    {count} in common but it's a weak link | {count} things, not strongly though | they share {count} but only loosely | {count}, not strong | it's a weak connection
    barely connected | only loosely related | not very connected | hardly linked | pretty tenuous | nothing shared and a loose connection | not really a strong link
    {count} overlap but one wouldn't affect the other | {count} in both and no it wouldn't
    {count}, but changing one wouldn't matter | only a little bit | not by much | it's a stretch | a flimsy link
    it's a thin connection | {count} shared and a faint link | {count} but they're pretty independent | distantly at best
    I'd call it weak | {count}, and not really connected | it has hardly any effect | only sort of
  links nothing=0: |
    they don't share anything | nothing in common | no overlap | there's nothing that's in both | they have no people or places in common | no shared stuff
  links unlinked=wholly: |
    they're totally unrelated | they have nothing to do with each other | no connection whatsoever | completely separate | there's no link at all | not related in any way
    zero overlap and no connection | they're worlds apart | chalk and cheese | nothing links them | entirely different things
    no ties of any kind | nothing shared, nothing connected
  same_links: |
    same as last time | nothing's changed | the links are the same | keep the old links | that still holds | no change there | as before | use what we said before | unchanged
  all_same: |
    they're all the same as before | keep every link | none of the links have changed | same for the rest | use the old links for everything | same all the way down
  report: |
    I got {count} sixes and {count} ones | {count} sixes, no ones | no sixes, {count} ones | just one six | only a one | a six and a one | a pair of sixes | there's {count} ones
    I rolled a six and two ones | we have one six and that's it | {count} ones and a six | not a single six, but {count} ones | zero sixes and zero ones | it came up {count} sixes
    one six and one one | a single six and a single one | {count} sixes and nothing else | {count} ones, ouch | snake eyes, two ones
    there's a six in there | I see one six and no ones
    I've got {count} sixes and a one | {count} ones and not one six | a six, and the rest are nothing | a lone six
    one lonely one | there are {count} sixes showing | {player} rolled {count} sixes and {count} ones
    sixes {count}, ones {count} | {count} sixes, zero ones | ugh, {count} ones | yes, {count} sixes
    we threw a six and {count} ones | only one six, no ones at all
  report no_or_a=0: |
    none of either | no ones and no sixes | nothing special came up | not a six or a one among them | didn't get any sixes or ones | neither came up
    nothing at all came up | none | not a thing | nothing, all middling numbers | none of them
    just twos and threes | all fours and fives | no hits at all | nothing but middle numbers
    all twos, threes and fours | nothing but fives | zilch | a whole lot of nothing | no luck either way | not one of either
    none of those came up | they're all blanks | nothing that counts
  another_round: |
    let's go round again | one more | we want to keep playing | let's do another | once more round the table | we're not finished yet | more time travel please
    we've got time for another | again | we're up for more | don't end it yet | everyone gets another trip | let's have one more go
    we're on a roll, keep going | I've more to fix, go again | there's life in it yet | round two | let's keep travelling
    we're not done yet, keep it going | one more lap | let's all go again | we've got more regrets to fix
    we can't leave it like that, play on | the night is young | back in the machine, everyone | more trips | I want another turn
    we'd like to continue | no ending yet | let's do it all again | there's time for more | same again
    we're not done yet, not by a long chalk
  finish: |
    let's wrap it up | time for the epilogues | we're ready to finish | that's a good place to end | let's end the story | no more rounds | we've had enough trips
    bring it to a close | let's do the endings | I think we're done | we'll stop there | that was the last round | finish up
    let's conclude | we should end here | it's time to finish | no more, let's finish | we'll call it there
    that feels like an ending | we're all happy with how it turned out | let's see how everyone ends up
    Jamie's been through enough, wrap up
    Jamie's suffered enough | let's leave Jamie in peace | time to wind down | let's tie it off
    we're satisfied with this timeline | that's a happy enough ending | no more travelling | let's quit while we're ahead
    on to the closing bit | let's say how they all end up | we'll leave the timeline as it is | that'll do, finish
    it's late, do the epilogues | last round, we're done
    I'm beat, let's land this | we're tired, so let's close it out | I'm flagging, finish it
    let's bring it home
  timeline: |
    what does the timeline look like | run through the timeline | what events are there | what's happened in Jamie's life | read out all the events | show me the timeline
    where can I go | which years can I travel to | remind me of the events | give us the whole timeline | how does history stand now | what years do we have
    go over the events one by one | tell us the events in date order
    what are my choices of year | which events can I pick from
    go through Jamie's life for us | what's Jamie's life look like now | list everything that happens | read out what we've got
    what order is it all in | what have we got on the timeline so far
  event: |
    what happened in {year} again | remind me about {event} | what's {event} about | what was {year} | read me {event} | who was there in {year} | give me the details of {event}
    what's the story with {event} | what goes on in event {few} | how does {event} go now
    what happened with {about} | what was the business with {about} again | how did {about} go
    what was the first event | what's the second one again | remind me what the last event was | what's in {year}
    tell us about the {year} one | can I hear {event} again
  versions: |
    what was {event} originally | how did {event} go before we changed it | what did it say before | read the old version of {event} | what were the earlier versions
    how has {event} changed | what was the original | what used to happen in {year}
    what did {year} say at first | how did {year} go the first time | what was {year} before {player} changed it
  compare: |
    read me both events | let me hear the two side by side | what's in each of them | remind us of both scenes | play them both | who was in each one
    what was in each of those | play me both | tell us about the two again | can you read the pair of them
  titor: |
    what did we say about Jamie | how old is Jamie | what's the time machine like again | remind me what the machine looks like | what did we decide about Jamie at the start
  jamie: |
    which Jamie is mine | what year am I from | what number Jamie am I | tell me about my Jamie | where's my Jamie from | which Jamie is {player} | who is {player} playing as
    what year's my Jamie from | when does my Jamie come from | remind me who I am | which number am I | read out my Jamie
  jamies: |
    how many Jamies are there | who has which Jamie | go through all the Jamies | what Jamies do we have
    run through everyone's Jamies for me
  regrets: |
    what are my regrets again | remind me what I regret | which regrets do I still have | what's left on my regret list | what are {player}'s regrets | what am I trying to fix | list my regrets
    what does my Jamie feel bad about | what's still bothering my Jamie | what's on my list | what have I got left to put right
    which ones do I regret | what does {player} still regret | read me my regrets again
  paradox: |
    what's the paradox at | how big is the paradox pool | how many d4s are we rolling | how bad is the paradox now | what's our paradox level | how many paradox dice have we got
    how many paradox dice are we on | what's paradox up to | how much strain is there now
  dice: |
    what came up on the dice | what were the rolls | what numbers did we get | tell me the dice results | how many sixes was that | what was rolled | why did it get worse
    what did the dice say on that trip
    what did we get on the dice | how did the rolls go | read out the numbers you rolled
  explain topic=links: |
    what counts as shared | what counts as a strong connection | does Jamie count as a shared element
    what do you mean by things being in both
  explain topic=ripple: |
    what do sixes do | what happens if I roll ones | how do later events change | who narrates when it gets worse
    why do the ones matter | why are we rolling | what are the sixes for
    what happens to later events when I change one | does changing this affect the others | what are the dice for
    how do the knock-on effects work | what decides if it gets better
  explain topic=exile: |
    can I get back to my own timeline | can Jamie ever go home
    can I get back to where I came from | is there any way home
  explain topic=travellers: |
    can I meet another Jamie | can two of us visit the same event
  aside: |
    what year was that film out | I was at university in {year} | {year} was a terrible year for music | were you even born in {year} | I regret that second helping
    my dad retires next year | poor Jamie | Jamie is such a mess | oh no, not {about} | {about} was so sad | should I go to {year} or {year} | where should I go, do you think
    is the dog in both, do you think | does the car count | I wish I had a time machine | this is so Back to the Future | {player} went first last time | who wants to go first
    Mum, I'm sorry, I should have called | you never listen to me, Jamie | I'm you, from the future | don't get in that car | you have to trust me | I'll play the teacher
    the scene's not finished | we haven't ended the scene | we're still acting
    this tea is too strong | that's strong cheese | my tooth is loose | we shared a taxi
    we've a lot in common, you and I | the wifi connection's weak here | send me the link
    who's getting the next round in | another slice, anyone | one more biscuit won't hurt | it's my round
    I'm from Ohio myself | I'd love to travel more | I'm going back to Spain in May | it's over between us
    I'm through with you | we're done, get out of my house | don't make a scene | cut it out, Jamie | cut the cake
    I'm so sorry I wasn't there | don't be cross
    come on, give me sixes | sixes, sixes, sixes, I'm praying | please no ones | let's hope for sixes | I need sixes badly
    not ones again, I beg you | I always get ones | we're all at sixes and sevens | lucky sixes, don't fail me
    if it's ones we're in trouble | that's a lot of dice | I can't wait to retire | I'll retire to the sofa | no regrets
    you'll regret that curry | don't make a scene | who wants another round of drinks | it's my round | we have so much in common
    this tea is strong | my tooth is loose | the wifi connection is weak | I got married in {year} | that song came out in {year}
    I had terrible hair in {year} | {year} feels like yesterday | I love to travel | I'd go back and buy shares | Jamie, don't do it
    Dad, it's me, I came back | finish the crisps, someone
    {player} always goes first in everything | rock paper scissors for it | let's toss a coin for who starts
    how old would Jamie be then | I'm terrible with dates | what a rotten year for Jamie | you be the dad and I'll be Jamie
    hand me the keys | I swear it wasn't my fault, Mum | was the sister in both of them | which are the four sided ones
    I went there on holiday once | who wants another beer | my mum retired last year
    go on, sixes | sixes, please, sixes | no ones, no ones, no ones, come on | I'm quite fond of my Jamie
    I don't know where to go | Paris is lovely in spring | my gran's in hospital, actually
    come on, baby, be good to me | that went quicker than I figured | I wish I could retire | man, what a year this guy had
    we really made a mess of this timeline | come on, dice, be kind to me | poor old Jamie, never catches a break
    all of us the same fella, That's mad | funny to think of that as the past | four paradox, that can't be healthy
    is anybody ever content, really | be nice to me, dice | please be a six | come on, no ones this time
  story: |
    Jamie misses the last train and never says goodbye. | Jamie froze at the audition. | Not going to Dad's funeral. | I regret selling the house.
    In 1999 Jamie lied about the accident. | The wedding goes ahead, but Sam isn't there. | This time Jamie picks up the phone. | She passes the exam and leaves town.
    The school gym, with Mr Okafor and a broken trophy. | At the hospital: Mum, the nurse, a red scarf. | A phone box that hums. | It's a wristwatch made of brass.
    Thirty four | Forty two years old | Non-binary | She's a woman | From a physics degree and a lot of YouTube. | Jamie stole the plans from an older Jamie.
    Jamie retires to the coast and keeps bees. | I finally forgive myself. | I go back to the house and it's empty. | What if Jamie had stayed? | Why did Jamie let her go?
    It gets worse: the fire spreads next door. | The timeline heals around them. | Who was driving that night? Jamie was. | I couldn't face the hospital, so I stayed in the car.
  explain topic=paradox: |
    why should we care about paradox | what's paradox for | what does paradox actually do | is paradox bad
    how does paradox affect the roll | why do we add the paradox dice
  explain topic=retiring: |
    what happens if I retire | why would I retire
    what happens to her if she retires
  explain topic=jamies: |
    what do you mean, what year am I from | why does my year matter | what's a home year
  explain topic=scene: |
    what do I do in a scene | how do we act it out | who plays who in a scene
    I'm not sure what giving out parts means
  explain topic=timeline: |
    why does the order matter | does it matter which comes first
  explain topic=regret: |
    what counts as a regret | what's a regret in this game | what kind of thing is a regret | how big should a regret be
  explain topic=trip: |
    what do I do on my turn | how does travelling work | what happens when I go back | what can I change on a trip
  explain topic=killing: |
    could I kill another Jamie | what if a Jamie dies | can travellers be killed
  explain topic=primes: |
    what's all this prime stuff | why do you keep saying prime
  explain topic=epilogue: |
    how does this game end | when do we stop
