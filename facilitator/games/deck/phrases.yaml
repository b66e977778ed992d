moves:
  begin:
    about: ends the introduction
    say: ["begin", "let's (begin|start|play|go)", "start [the game]", "we're ready"]
  next:
    about: ends a turn, or goes on with the instructions
    say: ["next", "next (card|prompt)", "draw [a|the next] card"]
  pass:
    about: hands your card to the next player
    say: ["pass", "[i|i'll] pass [it|this|the card|this card|this one] [on|along]"]
  to_prompts:
    about: goes straight to the next prompts
    say: ["skip the instructions", "skip the (rules|rest of the instructions)"]
  next_act:
    about: leaves the rest of this act's cards, in a game that has acts
    say: ["next act", "[go to the] next (act|deck|chapter)"]
  go_to:
    about: jumps to a chapter that the author has named
    shown: go to chapter one
    say: ["(go|jump) to [the] {chapter}"]
  reroll:
    about: in a Generator, rolls every column again, or one that you name
    say: ["roll again", "(reroll|re roll) [it|everything]", "roll [the] {column} again", "(reroll|re roll|change) [the] {column}"]

commands:
  how_to_play:
    about: gives the rules in brief
    shown: how do we play
    say: ["[tell (me|us)|explain] how (do we|do i|do you|to) play [this|this game]", "[read|tell (me|us)] the rules", "how does (this|the) game work"]
  cards_left:
    about: counts the prompts before the ending
    say: ["how many cards are left", "how many (cards|prompts|questions) [are left|to go]", "how long is left"]
  instructions:
    about: reads the author's instructions again
    say: ["read the instructions", "(read|repeat) the instructions [again]"]
  turn_over:
    about: reads the back of the card, if it has one
    say: ["turn the card over", "(flip|turn over) the card", "(flip|turn) it over", "read the back [of the card]"]
  read_page:
    about: lists the author's reference pages; "read page one" reads one
    say: ["list the pages", "(read|explain) [the] {page}"]

spellings:
  reroll: ["re roll"]

options:
  length:
    about: how many prompts a deck game has before its ending
    number: prompts
    default: usual
    choices:
      short: ["short game", "[play] [a] (short|shorter|quick) game", "make it (short|shorter)"]
      usual: ["usual length", "[play] [a] (normal|medium) game", "[the] (usual|normal) length"]
      long: ["long game", "[play] [a] (long|longer) game", "make it (long|longer)"]
      all: ["play every card", "(play|use) (all the cards|the whole deck)"]

topics:
  game:
    names: ["the game", "game", "this game"]
    text: >-
      I read the instructions, and then a card to each of you in turn. Make up an answer. The others may ask you
      more, and you decide what is true. Then {say} <next>. You can pass a card to the next player, or skip it,
      with no reason needed. At the end comes a card that everyone answers.
  passing:
    names: ["passing", "pass"]
    text: "{Say} <pass>, and the next player gets your card, as their turn. If everyone passes, it goes."
  dropping:
    names: ["skipping", "dropping a card", "dropping"]
    text: "Anyone can {say} <skip this>, and nobody asks why. The card leaves the game, and the same player draws again."
  length:
    names: ["length", "game length"]
    text: "At any time you can {say} <short game>, <long game>, or <play every card>. To go straight to the ending, {say} <end the game>."
  ending:
    names: ["the ending", "ending", "last card", "end card"]
    text: After the last prompt, I read the ending. Each of you answers it in turn, unless the card says otherwise.
  act:
    names: ["acts", "act"]
    text: "Some games deal from several decks, one after another. To leave the rest of one, {say} <next act>."
  prompt:
    names: ["prompts", "prompt", "card"]
    text: A prompt is a card with a question or an idea on it. Whoever draws it makes up the answer.
