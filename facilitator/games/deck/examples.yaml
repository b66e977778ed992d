# Model-written examples of free speech. docs/understanding.md explains the headings and how to retrain.
fillers:
  card: card | question | prompt | one
  somebody: "{player} | {player} | someone else | somebody else | the next person | the next player | my neighbour"

deniable: |
  pass | pass it on | draw a card | drop this card | skip the instructions | go to the next act | roll again | begin | make it shorter
  turn it over | play a long game

talked_about: |
  that card | the last question | the ending | the ferry | the island | a mountain pass | a short story | the second act | the instructions

examples:
  begin: |
    let's get started | let's get going | we're ready to start | ready when you are | ready | all set | we're all set | good to go
    kick it off | start us off | off we go | here we go | let's do this | take it away | fire away | get on with it | shall we start
    can we begin | you can start now | go ahead and begin | I think we're ready | let's dive in | time to start | deal us in | start dealing
    deal the first card | let's hear the first question | we're listening | that length is fine, start | everyone's here, go | all aboard
    shuffle up and deal | let's crack on | begin the story | get the ball rolling
  next: |
    draw me a card | draw for {player} | deal the next card | next {card} please | let's hear the next {card} | what's the next {card}
    give {player} a card | {player} needs a card | {player} is ready for a {card} | I'm ready for my card | deal | hit me | card please
    that's my answer, next card | that's my story | I've answered it | answered | and that's what happened | that's all I know about it
    {player} has finished answering | {player}'s done | okay {player}'s turn | I'm done, {player} is up | finished, who's next
    we've decided | we've chosen | we've agreed on that | we've picked one | that's settled | we've talked it over | got it | understood
    keep reading | read on | go on reading | next instruction | tell us more | we heard that, carry on | and then | what else
    that's my ending | those are my last words | no more questions from us | nobody has a follow up | I've said my piece
    we've agreed on it | okay we've settled it | that's what we've decided
  pass: |
    I pass | I'm passing | I'm going to pass | I think I'll pass | I'll pass on this {card} | pass on that | can I pass | I'd like to pass
    pass it to {somebody} | pass this {card} to {somebody} | give it to {somebody} | give this {card} to {somebody} | hand it to {somebody}
    hand it on | hand this {card} along | send it round | send it on to {somebody} | pass it round | pass it left | pass it down the table
    let {somebody} answer it | let {somebody} take this {card} | {somebody} can have this {card} | {somebody} should answer that
    can {somebody} take it | can {somebody} answer this instead | this {card} suits {somebody} better | ask {somebody} instead
    I'd rather {somebody} answered | I want to hear {somebody} answer this | that's more of a question for {somebody}
    not for me, pass it along | I've got nothing, pass | no idea, pass | I'm drawing a blank, give it to {somebody} | I'll sit this one out
    I'm handing this over | {somebody} can do this one for me | offer it to {somebody} | I'll let {somebody} have a go at it
    push it on to {somebody} | same question for {somebody}, not me | I pass my turn | pass the buck | I'll give my card away
  skip: |
    drop this {card} | drop it | discard this {card} | discard it | throw this {card} away | throw it out | get rid of this {card} | bin that {card}
    take this {card} out of the game | remove this {card} | toss it | scrap that {card} | lose this {card} | veto | I veto that {card}
    give me a different {card} | can I have a different {card} | draw me a different one | I want another {card} instead | swap this {card}
    redraw | can I redraw | let me draw again | replace this {card} | try me with something else | got a different question for me
    this {card} doesn't fit our story | that doesn't work for my character, new card | we've basically had that one, give me another
    nobody wants this {card} | nobody should answer that one | not this {card} | put that one back and draw another | burn this card
  to_prompts: |
    we know the rules | we know how to play, skip all this | skip all the instructions | enough instructions | no more instructions
    go straight to the questions | get to the cards | jump to the first prompt | just give us the first question | cut to the prompts
    we've played this before, go to the cards | we don't need the instructions | leave out the rest of the rules | skip the setup
    skip to the questions | stop reading the rules and deal | we've heard all these rules already | fast forward to the cards
  next_act: |
    on to the next act | let's move to the next act | start the next act | we're done with this act | end this act | that's enough of this act
    go to act two | time for act three | advance to the next deck | move on to the next deck | new act | next chapter please
    finish this chapter | skip the rest of this act | we've had enough of these cards, next section | on to the next section
    let's go to the next stage of the story | we have enough characters, next act | close this act | switch to the following deck
  go_to: |
    take us to chapter two | jump ahead to chapter three | can we go to chapter one | let's do chapter two | open chapter four
  reroll: |
    roll it again | roll them all again | give me a new roll | another roll please | spin again | spin it again | shuffle them again
    generate another | randomise it | new combination | try a different combination | can I reroll | reroll all of it | I want a fresh roll
    reroll column two | change column one | roll the first column again | roll that over
  how_to_play: |
    what are the rules | how does this work | explain the rules | teach us the game | what do we do in this game | we've never played this
    remind us how it goes | what's the idea of this game | run through the rules | what are we supposed to do | how is this played
  cards_left: |
    how many more | how many more {card}s | how many cards to go | how many have we got left | how much is left | how far through are we
    are we nearly done | are we near the end | how long until the ending | how many turns remain | is this the last {card} | when does it end
    how many questions are there | how big is the deck | how much longer | what's left in the deck | how many cards remain
    is the ending coming up | how close are we to the end | count the cards
  instructions: |
    read us the instructions again | what did the instructions say | go over the instructions | can we hear the introduction again
    remind us of the setup | what was the premise | read the opening again | what did the first cards say | repeat the setup
    tell us the setting again | let's hear the author's instructions
  turn_over: |
    what's on the back | what's on the other side | read the other side | flip it | flip this card over | turn it round | show the back
    is there anything on the back | what does the back say | look at the reverse | other side please
  read_page: |
    what pages are there | which pages does this game have | is there a reference sheet | any handouts | what reference pages are there
    read page one | read us page two | what does page one say | open the reference page
  choose choice=length=short: |
    let's keep it short | make it a short one | a quick one please | we want a short game | can we do a shorter game | fewer cards please
    we haven't got long | we only have ten minutes | cut it down a bit | shorten the game | not so many questions | just a few cards
    keep it brief | we're short of time | the quick version | can we play fewer rounds | that's too many cards
  choose choice=length=long: |
    let's make it a long one | we want a long game | can we play for longer | more cards please | add more questions | extend the game
    we've got all evening | lengthen the game | the long version | we don't want it to end so soon | that's too few cards | give us more rounds
  choose choice=length=usual: |
    back to the normal length | the regular length | a standard game | medium length please | the ordinary number of cards | default length
  choose choice=length=all: |
    let's play the entire deck | we want all the cards | every single question | go through the whole deck | use every prompt | all of the questions
    don't leave any cards out | the full deck please
  end: |
    go to the last card | skip to the final question | jump to the ending | give us the final card | draw the end card | time for the finale
    let's do the last question now | bring on the ending | we're ready for the ending
  question: |
    read my card again | what does my card say | what was the prompt | read the card again | what's on my card | which card have I got
  aside: |
    ooh that's a good question | that's a hard one | let me think | hang on, I'm thinking | what a card | oh no, not me again | pass the crisps
    can you pass me the water | pass the salt | time passes so quickly | I dropped my pen | that was a long day | he's quite short
    why did you do that {player} | tell us more about her {player} | I love that answer | this is a good deck | the shop takes cards
  story: |
    I'm carrying my mother's ashes in a biscuit tin | we pass a lighthouse and I start to cry | I drop the letter over the side
    I think I stay on board | I step ashore and don't look back | it was a long crossing and nobody slept | my character passes him the flask
    she asked me a question I couldn't answer | I turn over in my bunk and listen | the next morning he was gone | I draw my sword
    the boat rolls again and I lose my footing | it's an act, I'm not really brave | I left because of my sister | I owe him money
    they say nobody on the island ever grows old | the card in my pocket has an address on it | I would give it to the captain
