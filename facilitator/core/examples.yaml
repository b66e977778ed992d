# Model-written examples of free speech. docs/understanding.md explains the headings and how to retrain.
fillers:
  player: Ana | Ben | Cy | Ana | Ben | player two | player three
  pip: one | two | three | four | five | six
  few: two | three | four | five
  wrapped: |
    okay _ | ok so _ | right, _ | alright, _ | _ please | _, thanks | _ then | well, _ | oh, _ | so _ | _ now
    hey, _ | right then, _ | _, mate | and _ | _, I guess | okay then, _ | sorry, _ | _, I think | ha, _ | um, _
    _, everyone | hey box, _ | look, _ | _ please | okay, _ | _, cheers | yeah so _ | _, guys | anyway, _
    _ love | _ dear | _ dude | _ if you would | _ I suppose | _ I reckon | yeah _ | well I think _ | _ actually | oh go on, _
  padded: |
    {player} says _ | {player} reckons _ | {player} thinks _ | we all think _ | we talked about it and _ | {reason} so _
    {reason} so _ | {reason}, _ | _, {reason} | _ because {reason} | _ {reason} | I think what we want is _ | if it's all the same to you _
    okay after all that _ | for goodness sake _ | you know what, _ | to be honest _ | _ if that's alright with everyone | would you believe it, _
  reason: |
    it's getting late | {player} is getting bored | we've had a chat | the kettle's on | that was lovely | I've had a think | we're all agreed
    {player} keeps nagging me | it seems more fun | the food's nearly here | I'm new to this | my tea's gone cold | that was a good one
    nobody minds | it makes more sense | we got distracted | the kids are asleep | that's what the others want | I've been waiting ages
    poor thing | it's only fair | we haven't got all night | I've got a plan | {player} was in the kitchen | it'll be a laugh
  remarked: |
    I've always liked _ | my friend told me about _ once | _ reminds me of my uncle | _ sounds like a band name | I had a dream about _
    _ is such a weird idea | I feel sorry for _ | I was reading about _ the other day | {player} keeps going on about _ | _ looks tired to me
    somebody should write a book about _ | I wonder about _ sometimes | _ was better last time | my brother hates _ | I'm hoping for _
    imagine _ on a Monday morning | we had _ at a friend's house years ago | I bet {player} wants _ | I was worried it would be _ | _ seems nice enough
    nobody ever thinks about _ | I keep mixing up _ with something else | there was a podcast about _ | wouldn't _ be funny | _ probably has a mortgage
    if only it had been _ | I'm still laughing about _ | we nearly had _ | fingers crossed for _ | _ always makes me hungry | my neighbour swears by _
    _ is so sad | _ is my favourite | _ is hilarious | _ was good | _ was the best bit | _ is such a cliché | _ is a bit odd, isn't it
    _ is really clever | _ was awful | _ is the worst | _ has been on my mind all week | _ has always confused me | _ never makes sense in films
    _ always makes me cry | _ makes me nervous | _ cracks me up | _ gives me the creeps | _ keeps coming up | _ is typical of {player}
    that's such a {player} thing, _ | {player} always picks _ | {player} hates _ | {player} would love _ | I loved _ | I did like _
    last time we got _ | we had _ last week too | not _ again, surely | oh no, not _ | trust {player} to think of _ | how lovely _ was
    what do you make of _, {player} | do you remember _ | did you see _ coming | _ was on the telly last night | _ is why I moved house
    my mum has a thing about _ | _ has been playing up all evening | I've never been good with _ | isn't _ wonderful | so much for _
  denied: |
    don't _ | don't _ yet | please don't _ | let's not _ | let's not _ just yet | I don't want to _ | do not _
    wait, don't _ | hang on, don't _ yet | we shouldn't _ | I'm not ready to _ | no need to _ | before we _, who wants tea
    I wasn't going to _ | I didn't say _ | we can _ later | I might _ in a bit | I nearly said _ | we're not going to _ yet
    don't _ yet, {reason} | we're not going to _, don't worry | nobody said _ | I never know when to _ | I'm not going to _
    remind me to _ later | I was tempted to _ | maybe next time I'll _ | I can't decide whether to _
  about_a_topic: |
    what does _ mean | what do you mean by _ | how does _ work | how do _ work again | can you explain _
    remind me what _ is | I don't get _ | what's the deal with _ | what exactly is _ | what are the rules for _
    tell me how _ works | I'm confused about _ | what's _ again | could you go over _ for us | what does _ do
    what is meant by _ | define _ | I don't understand _ | what's the point of _ | talk us through _
    what happens if I use _ | why would I want _ | what's _ for | what on earth is _ | what counts as _ | what's all this about _
    how is _ meant to work | what would _ get me | what's so special about _ | can you remind us about _ | sorry, what's _ in this game
    when do I use _ | what happens with _ | why does _ matter | I've forgotten how _ works | what's this _ thing | you said _, what's that

deniable: |
  roll | roll the dice | go on | move on | start | go to the next one | continue | throw the die

talked_about: |
  a {pip} | a {pip} | the dice | the next bit | the roll | that answer | that turn | your idea | the voice | that question

examples:
  "yes": |
    sure | sure thing | yup | aye | yeah sure | yes indeed | absolutely | definitely | certainly | of course | okay | ok
    alright | all right then | that's fine | fine by me | sounds good | sounds right | that's correct | exactly | precisely
    spot on | you got it | you've got it right | that's the one | that's it exactly | affirmative | uh huh | mhm | yeah yeah
    oh yes | yes that's what I said | yes that's what I meant | yeah do that | do it | please do | go for it | go ahead
    yeah go on then | why not | I agree | agreed | we agree | works for me | that works | that'll do | good enough
    I suppose so | I think so | I guess so | I believe so | I'd say so | true | very true | it's true | that is so
    quite right | right you are | too right | dead right | bang on | indeed it is | it is | it sure is | they are | we do
    I do | I am sure | I'm positive | we're sure | yes I'm certain | confirm | confirmed | I confirm it | I can confirm that
    a hundred percent | totally | for sure | you bet | no doubt | without a doubt | no question about it | by all means
    roger that | ten four | okey dokey | ya | yah | yea | yeh | yessir | yes ma'am | hell yes | heck yeah | yep yep
    yep that's right | yeah that's good | yeah that one | perfect | that's perfect | great, yes | lovely, that's right
    the answer is yes | my answer's yes | I'll say yes | that's a yes | it's a yes from me | put me down as a yes | I vote yes
    I'm okay with that | I'm happy with that | no problem | no objections | fine, I'll allow it | I don't mind | I accept
    I can live with that | yeah that's fair | fair enough | that makes sense to me | you heard right | you are not wrong
    what you said is accurate | that statement holds true | that seems to be the case | it's a fact | that checks out
    I'd like that | yes I want that | that would be good | let's do that | make it so | looks right to me | right
    you understood me | that isn't wrong | most definitely yes | naturally | positive | I'm in favour | correctamundo
    that would be great | that'd be lovely | awesome, yes | sounds wonderful | I'd love that | excellent
    brilliant, do it | that is the case | it's so | {player} is fine with it | {player} agrees | {player} says yes
    {player} doesn't mind | {player}'s happy with that | {player} is nodding | we're all okay with it
    I've no problem with that | no complaints here | I have nothing against it | no issue at all | can't argue with that
    I don't see why not | no worries, go ahead | that's just what I said | you heard me correctly | that is what I want
    I'd say that's true | I think that's accurate | it's definitely so | yes, that's the case
    I'm going to say yes to that | I would answer yes | that change is fine | I'll allow that | yes it's okay
    you're correct | I know that's right | let's say yes
    yep, you've got the year right | that's the right year | that's the date | bingo | nailed it | you heard me
    that's what I was after | go on, I'll let you | I can go along with that | yeah my character would do that
    that seems in character | sounds like something I'd do | be my guest | I'm cool with it | it's a reasonable change
    she's okay with it | he says go ahead | we really do mean it | yes, everyone's agreed | I'll give you that one
    no, that's fine, leave it in
    I'm afraid so | sadly yes | yes, that's what we want | that's what I told you | you've got it in one | that's the ticket
    on the money | right first time | that's it, yes | yes, that one | I guess that's fine | okay by me | no argument from me
    that's cool | sweet | sound | grand | yeah, that tracks | that's legit | it certainly is | damn right | you know it
    couldn't have put it better | that's precisely it | I did say that | yes I did | correct, well heard
    that's what I meant, yes | yes, I'm sure about it | we've thought about it and yes | yeah, we mean it
    sure, I can see that happening | I'd do that, yes | he would do that | that's true to the character
    I've no quarrel with that | fine, have it your way | go on, you can have that | I consent | you have my blessing
    permission granted | I'm on board | yeah, leave it like that | that year is correct | the year's good
    you have the date right
    please | that's it, that's right | sure would
  "no": |
    nah | naw | no way | not at all | not really | absolutely not | definitely not | certainly not | of course not | negative
    no that's not it | that's not right | that's incorrect | that isn't correct | wrong | you got it wrong | you misheard
    that's not what I said | that's not what I meant | I didn't mean that | no no no | oh no no | nuh uh | uh uh | nay
    I don't think so | I'd say not | I guess not | afraid not | I'd rather not | better not | let's not | please don't
    don't do that | no don't | no leave it | forget it | forget that | forget I said anything | never mind that | cancel that
    not that one | not quite | not exactly | hell no | heck no | no chance | not a chance | no sir | nope nope | nah mate
    false | that's untrue | it's not true | that is not the case | that statement isn't accurate | you're mistaken | it isn't
    they aren't | we don't | I disagree | I don't agree | I refuse | I decline | I'm not okay with that one, so no
    the answer is no | my answer's no | I'll say no | that's a no | it's a no from me | I vote no | that would be a no
    no I don't want that | I don't want to | no we're good | nah I'm good thanks | not this time | not now | no not yet
    I've changed my mind | changed my mind, no | drop it | no that's a mistake | I believe that's false | invalid | no good
    that can't be right | that doesn't sound right | by no means | never | not on your life | negatory | I think not
    that's completely wrong | no you have it backwards | that is not a fact | I'm against it | not so | no it's not
    no it isn't | no that isn't so | that isn't true | that isn't it | no, that isn't what happened
    I don't think that's right | I don't believe that's true | I doubt that's accurate | that's not correct at all
    no that's false | I'm sure that's wrong | it's definitely not | you are wrong | that is wrong, sorry
    I'll give it a miss | no I'll pass, thanks | I'd prefer not to | I'm going to say no to that | I would answer no
    {player} says no | {player} doesn't agree | {player} isn't happy with that | that wouldn't be good
    I wouldn't like that | that's not okay | that is not what I want | no, not correct | it can't be | that isn't accurate
    that's not a true statement | that's erroneous | let's say no | I don't accept that | that isn't what I told you
    no I didn't | no we aren't
    I'll pass on that | pass, thanks | I'll have to decline
    my character would never do that | that's out of character for me | I'm not having that | I veto that | I won't allow it
    hands off my character | close, but no | nearly, but not that | you're way off | that's not the one I said | she says no way
    he won't have it | on reflection, don't
    good grief no | lord no | heavens no | no, sorry | sorry, no | no, my mistake | no, that was an accident
    I said it by accident | you've misunderstood | you've got the wrong end of the stick | that's off | you're one out
    no, try again | that's nowhere near | you heard wrong | nope, not that | I never said that | where did you get that from
    no, I was joking | I was only kidding | scrap that, no | abort | don't you dare do that | on second thoughts, no
    that's a hard no | not on my watch | no, the year is off | that date's not right | I wouldn't do that
    he'd never do that, no | I don't consent to that | nah, doesn't feel right
  next: |
    next please | next person | on to the next | onto the next one | let's have the next one | moving on
    let's keep going | keep going | keep it moving | onwards | on we go | let's continue | go ahead and continue | proceed
    carry on then | what's next | what comes next | bring on the next one | hit me with the next one | give us another
    I'm done with my turn | that's my turn | that's me done | that's me | I'm all done | I've finished | I've said my bit
    that's all I've got | that's all from me | that's it for me | nothing more to add | I have nothing else | I've answered
    that's my answer | I think that covers it | we've covered that | we're done with this one | we're through with that
    done with that | finished with this question | we've answered it | I think we're done here | that about does it
    over to {player} | {player}, you're up | your turn {player} | pass it to {player} | it's {player}'s go now | hand over to the next player
    end my turn | end of turn | turn over | ready for the next one | we're ready to move on | we can move on now
    you can go on | you can carry on now | shall we move on | can we go to the next one | can we have the next question
    let's crack on | let's press on | let's move along | move it along | next up | and the next | go to the next person
    that's enough of that one | good, what's the next thing | okay I'm finished talking | we're good, keep going | go on then
    lovely, who's after me | advance | take us to the next step | next bit please | I'm through | all finished here
    {player}'s done | {player} has finished | {player}'s finished talking | that's {player} done
    {player} has answered, go on | I've said enough, someone else | I can't think of anything else
    that's all I can think of | nothing else comes to mind, go on | we've talked that through | we've exhausted that one
    let {player} have a go
    that's my piece said | that's my two cents | that's my contribution | I've had my say | I've put my idea in, on you go
    I've told them mine, continue | that's my lot | I'm done, who's after me | that's all I had, who goes now
    nothing more from me, whose go now | I've shared mine so let's move along | we've all chipped in, keep going
    we've described it, what else | that's that sorted | that one's answered | okay we've dealt with that | I'll leave it at that
    I'll hand over now | someone else can go now | we've said what changed | we've had a good chat about it, go ahead
    and that's how it is, the end, next | right, that's settled, onward | we have our answer, you may proceed | done and dusted
    gimme the next one | we've finished discussing it | that'll do for me, pass it along
    I'm out of things to say | I've run dry | that's the lot | that's everything I wanted to say | and that's that
    there you have it | so that's my idea, done | I'm happy with that answer | final answer | answer given | question answered
    consider it answered | I've done mine | mine's done | we've all had a say | everybody's spoken | we've been round everyone
    we all agree on that, go on | we've got that figured out | we've settled that one | that's covered
    sorted, what else have you got | got it, what's after that | understood | okay, heard that, continue | noted, go on
    that's clear, carry on | all clear, who's after me | I get it, do the next person | ask {player} now | {player} can go now
    let's hear from {player} | throw it over to {player} | I yield to {player} | I'm passing the baton
    {player} is up after me, go | on to {player} | {player} next | your go, {player}, I'm finished | give the next person theirs
    bring on the following question | what else do you want to know | ask us another | fire the next one at us | keep them coming
    roll on the next one | shift along | let's get on | onward and upward | we can leave that there | that wraps that up
    I'm spent | {player} has said her bit | {player} has had his say | {player} has nothing to add | I rest my case | enough said
    that's the long and short of it | that's my story and I'm done | I've described it, so go ahead
    we're finished chatting about that | ready for more | more please | okay, continue | I'm good, move along
    I've nothing further | I'll leave it there, thank you | that's all, thanks | that's my two pennies' worth | moving swiftly on
    we've thrashed that out | I have said what I wanted to
  roll: |
    roll the die for us | roll for me please | you roll | you do the rolling | can you roll | could you roll it for me
    go ahead and roll | go on and roll it | give it a roll | give us a roll | let's roll | let's roll the dice | time to roll
    throw the dice | throw it | toss the die | chuck the dice | cast the die | roll 'em | roll them bones | do the roll
    make the roll | I'll roll | I roll | I want to roll | I'm ready to roll | ready for the roll | let's see the dice
    let's see what the die says | see what we get | dice please | hit the dice | shake it and roll | roll a d6 | roll that thing
    let the dice decide | roll away | would you do the honours with the die | let it roll | we need a roll | role the dice
    you can roll now | let's have the roll | spin the dice | I haven't got a die, you roll | just roll already
    you'd better roll it | do the dice thing | let's have the die | on to the dice | we're ready for the die
    roll for {player}
    let's see what fate has in store | do your worst, dice | let's get the roll over with | give them a shake | go on, chuck it
    roll them for us | let's find out, throw it | fingers crossed, roll it | wish me luck and roll
    you do the honours | do the honours please | give it a whirl | give the die a spin | let her rip | let them fly
    shake, rattle and roll | fling the die | lob the dice | toss it | give it a toss | make with the dice | dice time
    time for the die | bring on the dice | get the dice out | I'd like you to throw for me | can you do the throw
    pick a number with your die | let's leave it to chance | let fate decide | let's try our luck | I'm feeling lucky, roll
    here goes nothing, roll | what does the die give us | tell us what we roll | see what comes up | let's see what we get
    use your die for this one | roll on our behalf | {player} is ready to roll | {player} wants you to roll | one roll please
    have a throw
  rolled: |
    I got a {pip} | it's a {pip} | that's a {pip} | it came up {pip} | came up a {pip} | the die says {pip} | it landed on {pip}
    I threw a {pip} | rolled a {pip} | we got {pip} | it shows {pip} | my roll is {pip} | the dice came up {pip} | I've rolled a {pip}
    looks like a {pip} | ugh, a {pip} | yes, a {pip} | {pip} on the die | it was a {pip} | I just rolled {pip} | {player} rolled a {pip}
    {player} got a {pip} | the result is {pip} | a big fat {pip} | we have a {pip} | put down a {pip} | that'll be a {pip} | just a {pip}
    it's showing a {pip} | I make it {pip} | I've rolled it | I rolled my own die | oh no, I rolled a {pip} | got a {pip} on my d6
    a lovely great {pip} | that's a nice fat {pip}, baby
    {pip} pips | {pip} spots | {pip} dots showing | it's come up {pip} | it stopped on {pip} | it's sitting on a {pip}
    the top face is {pip} | I'm looking at a {pip} | a measly {pip} | only a {pip}, sadly | a mighty {pip} | boom, {pip}
    woohoo, {pip} | damn, {pip} | rats, a {pip} | natural {pip} | {player} threw a {pip} | {player}'s die says {pip}
    {player} says it's a {pip} | I did it myself and got a {pip} | my own die gave me {pip} | that came out as {pip}
    and it's a {pip} | and the number is {pip} | survey says {pip} | we ended up with a {pip}
    it bounced off the table but it's a {pip} | I chucked a {pip} | scored a {pip} | the braille die says {pip}
    feels like a {pip}
    big old six
  thanks: |
    thanks | thank you | thanks a lot | thank you so much | cheers | cheers mate | ta | ta very much | many thanks | thx
    much appreciated | I appreciate it | great, thanks | lovely, thank you | perfect, thanks | thanks for that | nice one
    thanks, that helps | that's helpful | good job | well done box | you're a star | brilliant, cheers | thanks box
    got it, thanks | thank you kindly | you've been very helpful | thanks for explaining | good bot | thanks for running this
    that's kind of you | you're a lifesaver | legend, thanks | thanks a million | thanks a bunch | nicely done
    that clears it up, thanks | ah, I see, thank you
  aside: |
    hang on | hang on a second | one sec | just a moment | give me a minute | let me think | I'm thinking | bear with me
    hold on, I'm still thinking | I'm not done yet | I haven't finished | I'm still talking | wait, there's more | one more thing
    not so fast | we're still discussing it | we haven't decided | give us a second to talk it over | I can't decide
    I don't know | I'm not sure | dunno | no idea | maybe | perhaps | tough one | good question | that's a hard one | let me see
    not you | I wasn't talking to you | sorry, I was talking to {player} | ignore that | ignore me | nothing | oh nothing | just thinking aloud
    pass the crisps | can you pass the chips | pass me the salsa | who wants tea | anyone want a beer | is there any more wine
    I'll put the kettle on | the pizza's here | who ordered the pepperoni | these cookies are amazing | can I have the last slice
    is that my glass | mind the candle | somebody's at the door | whose phone is that | my phone's dying | where's the loo
    the dog wants to go out | get the cat off the table | it's freezing in here | can someone open a window | shut the door would you
    did you see the match last night | how was work | how's your mum doing | I've got an early start tomorrow | traffic was awful
    are we on for next week | next week I'm on holiday | my sister's visiting next month | I go back to work on Monday
    I rolled my ankle on the stairs | want a sausage roll | the pen rolled under the sofa | I've got two kids | I had three coffees today
    we went there in 2015 | I was born in 1988 | it's nearly nine o'clock | it cost five quid | I'll be five minutes | I skipped lunch
    ha ha | haha that's great | lol | wow | whoa | oh my god | oh dear | oops | ouch | yikes | ooh | aww | bless you | no way, really
    that's hilarious | that's so good | I love that | ooh I like that | that's dark | that's so sad | that's brilliant {player} | nice
    interesting | cool | classic {player} | you're terrible | you would say that | oh come on {player} | stop it you're making me laugh
    {player}, what do you think | what do you reckon {player} | {player}, are you listening | {player} stop eating all the nuts
    what would you do {player} | any ideas, anyone | what do you guys think | it's up to you | you decide {player} | don't look at me
    {player} always does this | {player} is so good at this | {player} has a point | I agree with {player} about the bridge | sorry {player}, you were saying
    this game is great | this is fun | I love this game | this thing is clever | it's got a funny voice | where did you get this box
    I always roll badly | these dice hate me | I hope it's a six | last time I rolled a one | if I roll a five we're doomed | please be a six
    we played this last year | last time we ended up with pirates | it's like that film | this reminds me of a book I read
    no, I think the river floods | yes, and the mayor knows about it | yeah, and then she runs off | no, he'd never say that
    okay so picture a huge tower | right, so there's this old woman | and then the next day it rains | the next village is miles away
    sure, but who pays for it | yes but why would they | no because the bridge is out | well it depends | I was going to say the same
    she says stop right there | he yells get back | help, cries the boy | wait for me, she shouts | halt, who goes there
    is it my imagination or is it raining | what was that noise | where did I put my glasses | who left the oven on | what are you drinking
    I need a pen | let me find my dice | where's the die gone | it fell on the floor | shuffle up, make some room | budge up
    blah blah | mumble mumble | la la la | testing testing | anyway | so yeah | as I was saying | you know what I mean | whatever
    my back hurts | this chair is uncomfortable | I'm so full | I'm starving | this curry is too much for me | I hate Mondays
    good morning | hi there | hello everyone | sorry I'm late | excuse me | after you | careful, it's hot | I'm just grabbing a drink
    take your time | no rush | you do it for me | you tell us | can you answer for me | you work it out
    what would you pick | who's winning | I haven't said anything yet | I haven't agreed to that | I didn't say yes
    we're not finished | we aren't done with this yet | I'm nearly there | almost done | what a cool name
    stop peeking {player} | {player} put your phone down | {player} we're playing here | I should be writing this down
    I never know what to say | I could eat a horse | who's finishing the wine | I can't remember what day it is
    my brother plays this sort of thing | go on {player}, tell us | so what is it then {player} | I'm hoping it's low
    I'm dreading this bit | it's mostly sheep and the next farm is all barley | the villagers keep the old road open
    the miners go back underground at dawn | the queen never passes through here
    leave me alone, I never want to hear from you | slow down, you'll kill us both | we're finished, you and I
    put that down and step back | I can't do this without you, Mum
    I'm not finished with this | we're not through yet | that's not the end of it | I've not answered yet
    we're still in the middle of it | the scene isn't over | you take this one for me | can't you do my answer
    you make something up | I wish you'd play for me
    I've got three cats at home | there are four slices left | I've got six eggs to use up | we have two cars now
    I only slept five hours | it's two for one on Tuesdays | I've got one of those somewhere
    there's a spare die in the drawer | I own about twenty dice | these are nice dice | that's how I roll
    we're on a roll | is there any kitchen roll | finish your drink | finish your sentence {player}
    have you finished that book | are you done with the butter | the washing's done | my shift finished at six
    it's all finished for them | the next train's at ten | my next door neighbour has one | sit next to me
    next time bring wine | go on, have another biscuit | life goes on | he does go on a bit | don't start, {player}
    the car wouldn't start this morning | term starts on Monday | it's beginning to snow | dinner's ready
    the tea's ready | are the chips ready yet | keep the change | keep your voice down {player} | you can keep that pen
    I keep forgetting her name | it keeps raining | pass the salt | pass us a napkin | she passed her driving test
    take a seat | take as long as you like | take your shoes off | there's no hurry at all | it's okay, we've got you
    are you alright {player} | do you want a glass of water | have a tissue | lean in a bit | sit closer to it
    speak up {player} | move your chair back | scoot forward | I'll be right back | welcome to my world | I broke a mug
    give me a break, {player} | that changes things, doesn't it | well that's a twist | that's going to cause trouble
    that was a close one | what a round that was | that's a lovely answer | what a great tale | isn't that something
    I don't have anything yet | I don't really know how to answer this | I'm not good at this
    I don't really have an opinion | I'm drawing a blank | I can't think | this is a tricky one for me | you'd better not
    don't you dare | you're killing me | I'll get you for that | I'm dying, that's so funny | let me hear it first
    let me look first | depends what it is | let's wait for the others | yes I know, the bins | yes {player}, I saw
    no {player}, that's mine | no thanks, I'm driving | yes please, milk no sugar | sure, help yourself
    okay I'll get the door | right, who's for pudding | who brought these | who made the dip | what did you have for lunch
    what did you do last time | is it too warm in here | salt and vinegar or plain | red or white
    stop kicking my chair | stop reading over my shoulder | {player}, stop fidgeting
    I don't really have anything for this | I've not got anything for this one
    come on, big numbers | come on dice, be kind | no whammies | baby needs new shoes | anything but a {pip} | let it be a {pip}
    we need a {pip} here | give me a {pip}, I'm begging | I'm due a {pip} | blow on them for luck | who's got the dice
    don't roll it off the table | watch me get a {pip} | I've a bad feeling about this roll | my go-to snack is olives
    keep your hair on | keep your fingers crossed | he can roll with the punches | heads will roll | rock and roll
    ready salted, please | ready or not, she's coming for dinner | I need to move on from that job
    carry on like that and you'll spill it | she's a keeper | better luck next time | I'll skip dessert
    the skip's outside our house | that's the end of the hummus | we're out of ice | I'm done with this diet
    first come, first served | {player} is always first to the cake | {player} has got sauce on their shirt
    {player} made these herself | is {player} driving home | {player}, your phone's buzzing | {player} looks guilty
    that's so like {player} | good luck, {player} | you've got this, {player} | ooh, tough choice | decisions, decisions
    they all sound good | this should be interesting | here comes trouble | well that escalated | I did not see that coming
    this is going to end badly | I need a top up | that took a dark turn | I've got goosebumps | the guard says move along
    the captain shouts all aboard | and she tells him to carry on digging | he says I'm ready when you are, my lord
    they begin to sing | so they start over in a new valley | and he keeps it under his bed
    I need a {pip} | I want a {pip} | I'd love a {pip} right now | all I ask is a {pip} | come on, {pip} | a {pip} would be nice
    don't be a {pip} | I'm praying for a {pip} | I'll cry if it's a {pip} | bet you it's a {pip} | I always get a {pip}
    I've eaten {few} of these already | I had {few} pints last night | we've got {few} bottles left | ha, that's brilliant
    that's genius | oh, that's good | love it, {player} | this sounds like fun | this is a bit like that other game
    these are all hard | it's fine, there's no rush | have all the time you want | we're here for you
    do you want to talk about it | nobody's upset with you | shall I get you anything | let me have a think about that
    let me see if anything occurs to me | I don't know which to go for | I'm going to get a drink | I'm going to the loo
    I'm going to sneeze | I'll get some more ice | I'm going to need a bigger plate | I want some of that cake
    I'd like another cushion | let's order chips later | I'll have the red | can I borrow your charger
    your turn to get the drinks | it's your turn to wash up, {player} | okay, so hear me out | shove up a bit
    come here, have a hug | it's got a nice voice, hasn't it | {player} has the best ideas | back in my day we had proper dice
    one of them fell on the floor | is it ten o'clock already | I might have a quick smoke | that's such a {player} answer
    good answer | that was a good round
  lost: |
    what's the weather tomorrow | will it rain on Saturday | set a timer for ten minutes | set an alarm for seven | what time is it
    play some jazz | play the Beatles | put on some background music | next song | skip this track | turn off the lights | turn the heating up
    order a pizza | book a table for four | call my mother | text Dave that I'm late | send an email to my boss | read my messages
    add milk to my shopping list | what's on my calendar | remind me to call the dentist | tell me a joke | sing a song | what's the news
    what's the capital of Peru | how tall is Everest | who won the world cup | who is the prime minister | when did the war end
    how many ounces in a pound | what's twelve times nine | how do you spell necessary | translate hello into French | define photosynthesis
    how do I make pancakes | how long do I boil an egg | how many calories in a banana | what wine goes with fish | find me a recipe for soup
    what's my bank balance | transfer fifty dollars to savings | pay my electric bill | what's my credit score | freeze my card
    I lost my debit card | when does my card expire | what's the interest rate on my loan | how much tax do I owe | report a fraud
    book a flight to Rome | find a hotel in Boston | do I need a visa to travel to China | get me a taxi | how's the traffic downtown
    directions to the station | where's the nearest petrol station | rent a car for the weekend | has my luggage arrived | is my flight on time
    when should I change my oil | what's my tire pressure | how do I jump start a car | how do I fix a leaking tap | my printer won't work
    how many vacation days do I have left | schedule a meeting for Monday | when is payday | cancel my reservation | track my package
    what are the symptoms of flu | how much ibuprofen can I take | what does my insurance cover | how do I get rid of ants | how do I tie a tie
    what's the price of gold | how is the stock market doing | should I buy bitcoin | what's the exchange rate for euros | how much is an iphone
    what's on TV tonight | recommend a good movie | who sang this song | who wrote Dracula | what's the score in the Lakers game
    how far away is the moon | why is the sky blue | how do volcanoes work | tell me about the Roman empire | explain quantum physics
    tell me a fun fact about whales | what do pandas eat | how long do cats live | what is the largest desert | who invented the telephone
    are you a robot | what's your favourite colour | how old are you | who made you | do you have any pets | what's the meaning of life
    connect to my phone | what's the wifi password | take a photo | open the garage | lock the front door | start the dishwasher
    update my address | change my password | find my keys | search the web for cheap shoes | show me pictures of puppies | write my essay
    can you help me with my homework | help me move house | I need a new dentist | how do I apply for a passport | give me a workout plan
    what are the rules of chess | let's play poker | start a game of trivia | what's my horoscope | is the shop open on Sunday
    what year did the Titanic sink | where is Timbuktu | which team is top of the league | how often should I water a fern | buy more batteries
    asdf | qwerty uiop | xyzzy | flibbertigibbet | banana hammock | fnord | zzz | purple monkey dishwasher
    have you got scrabble | do you know cluedo | can you put the radio on | dim the lamp | how do I learn the guitar
    what's a good name for a puppy | is it safe to eat raw flour | how much does a stamp cost | when's the next bus
    can you check my lottery numbers | I need to renew my licence | are there any good bars nearby
    tell me when the clocks change
  story: |
    A fishing village built on stilts over a grey estuary. | An abandoned space station orbiting a dead star. | The old mill by the river.
    It smells of salt, diesel and wet rope. | The people here never speak of the flood. | Nobody remembers who built the wall.
    I think it should be somewhere cold, with a lighthouse. | Maybe there's a market that only opens at night. | What if the trees can talk?
    I never told my father that I loved him. | I left her at the station and didn't look back. | I should have answered the phone.
    I am so scared, and the water keeps rising. | I can't breathe, the smoke is everywhere. | I feel sick as I watch the house burn.
    I don't want to die down here. | I hate this town and everyone in it. | I can't take it any more, so I quit the job and leave.
    I'm terrified of what's in the cellar. | I beg him to stop but he keeps walking. | I cry for three days after the funeral.
    I feel uneasy as the stranger sits beside me. | I'm shaking, and there's blood on my hands. | It hurts too much to look at her.
    I want to go home, whispers the child. | Please stop, she says, you're hurting me. | He is uncomfortable in his borrowed suit.
    She doesn't feel safe in the house any more. | They're all upset about the new tax. | It was too much for him and he broke down.
    We bury our dead under the orchard. | We are the last ones left. | We had to stop at the border. | We need to get out before dawn.
    This is where the children come to hide. | This place has always frightened me. | This is the worst day of my life.
    My brother died and it was my fault. | My mother never forgave me. | My hands won't stop trembling. | I panic and run into the woods.
    I wasn't there when she needed me. | I'm not okay with how he left, and I tell him so. | I wish I had never opened that letter.
    I need to stop him before he reaches the car. | I don't like the look of the man by the gate. | I can't handle the guilt, so I confess.
    Who left the gate open? Nobody will say. | Why did the bells stop ringing? | Where did all the birds go? | What lies under the lake?
    Who is the woman in the tower? | What happened to the miners? | How long can the dam hold? | Will they ever come back? | Is anyone out there?
    Why didn't I say something? | What was I thinking? | How could she do that to me? | What have I done? | Can you ever forgive me?
    Where are we going, asks the girl. | What does it mean, the priest wonders, when the well runs red? | Whose bones are these?
    What's left is ash and one chimney. | How it ends is that everybody leaves. | Where the road ends there is a shrine. | When the snow melts they find him.
    A lighthouse, maybe? | Perhaps a kind of library? | Something like a swamp, but frozen? | About thirty five? | A woman, I think?
    The rules of the village are carved on a stone. | They play a game with knucklebones each spring. | It's the turn of the century.
    The king explains nothing and the people stop asking. | She tells the story of the first winter. | He repeats her name until morning.
    The next morning the soldiers arrive. | Time passes and the roof falls in. | In the end only the crows remain. | They take a break from digging.
    The plague takes half the town, children first. | He is tortured for days and gives up nothing. | She drowns, and no one comes.
    There's a great oak in the square, older than the church. | Goats, mostly, and a few stubborn monks. | Copper, and the secret of smelting it.
    The council rules, but the widows decide. | Two families have hated each other for a century. | A comet is seen for nine nights.
    Saltmarsh | Widow's Reach | The Hollow | New Eden | Little Dunmow | We call it the Drowned Quarter. | They just call it Home.
    Priya | Mara | Tom | I'm Dev | My name is Oluwaseun | Call me Jo | It's Sam | This is Maria | Will | Hope | Mr Chen
    Remember that the baker owes the witch a favour. | Note that the bridge is still broken. | The mayor's name is Odalys.
    No spiders, please. | Nothing with harm to children. | Sexual violence and self harm. | I'd rather we kept hospitals out of it. | Anything about cancer.
    I don't want any torture in the story. | Let's avoid drowning. | Gore, and cruelty to animals. | I'm not keen on clowns or needles.
    Something happens. | Nothing much changes. | It all goes wrong. | Everyone survives, barely. | I don't know what he wants, and neither does he.
    I can't stop thinking about that night. | I wanted everything to end. | I just wanted him to stop.
    I felt so alone in that house. | I was scared and I ran. | I couldn't cope, so I drank. | I am afraid.
    I'm so sorry, Mum. | I didn't feel safe there after dark. | I needed it to stop, so I pulled the plug.
    I was never comfortable in that town. | I had a panic attack at the interview. | I can't forget her face.
    I feel guilty every day. | I really hurt my best friend. | I can't bear the silence of this house.
    I really wish I had stayed. | I need to find my daughter. | Where was I when she fell?
    Where were we when the lights went out? | How did he get in? | What did she see? | Who are you, stranger?
    What do the gods ask of us? | What does the sea want with us? | Why do the ghosts follow us?
    What is this place? | What happens when the river dries up?
  yes if no: |
    yes, end it | yep, we're done | do it, end it | yes, finish it | yes, wipe it | yeah, get rid of it | yes, we want to stop
    yes, all finished | sure, close it down | yes, delete away | we're sure, wrap it up
  no if yes: |
    no, let's keep playing | we want to play on | we're not finished, no | don't end it | no, we'd like to continue
    hold on, not yet | wait, no, not yet | leave it be | no, don't delete it | we've more to play | actually let's not stop
    no, I want to keep it
    no, keep going | I didn't mean to end it | I didn't mean that, no | no, that was a slip | that was a mistake, no
    no, carry on with the game
