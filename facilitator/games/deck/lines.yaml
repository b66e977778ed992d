welcome: "We'll play {cards}, taking turns, and then an ending."
no_rules: Say whatever each card brings to mind.
shorter: "For fewer, {say} <short game>."
begin: "When you're ready, {say} <begin>."

reading:
  next: "{Say} <next>."
  decide: "Talk it over, then {say} <next>."
  skip: {text: "Or <skip the instructions>.", hint: once}

card: "{player}. {card}"
dice:
  within: "{before}(you roll {total}){after}"
  after: "{card} You roll {total}."
passed: Passed on.
all_passed: Everyone has passed, so that card goes.
dropped: It's gone.

hint:
  turn: {text: "Answer, then {say} <next>. You can also pass, or skip this.", hint: once}
  roll: {text: "Play it out, then {say} <next>. You can also pass, or roll again.", hint: once}
  back: {text: "For the other side, {say} <turn the card over>.", hint: once}

ending:
  here: Here is the ending.
  each: "Everyone answers. {player}, you first."
  over: That's the game. Thank you for playing.

where:
  left: "{cards}, and then the ending."
  last: The ending is next.
  ending: We have reached the ending.

recap:
  so_far: "So far: {cards}"
  had: "{player} had this. {card}"

sheet: "{player} has answered {cards}."
no_back: There's nothing on the other side.
no_instructions: "This deck has no instructions of its own. For mine, {say} <how do we play>."

pages:
  one: "page {number}, {name}"
  some: "This game has {pages}. {Say} <read page one>, and so on."
  none: This game has no other pages.

refuse:
  reroll: "This card isn't rolled. For another, {say} <skip this>."
  chapter: I know no such chapter.
  one_act: "This game has only one act. For its ending, {say} <end the game>."

undo:
  card: "the card for {player}"
  going_on: moving on
  begin: the start
  pass: that pass
  skip: that skip
  reroll: that roll
  next_act: the jump to the next act
  go_to: that jump
  to_prompts: skipping the instructions

for_example: "For example: {example}"

example:
  welcome: "I might ask what you have lost. You make something up, such as my brother's coat, and {say} <next>."
  reading: Where there is a choice, one of you might suggest something, and another add a detail. Otherwise, just listen.
  prompt: Say the first thing that you think of, and add one detail, such as a name, a sound or a smell. Two sentences are plenty.
  ending: You might pick up something from one of your earlier answers, and say how it turns out.
  over: "You might {say} <read us our story>, or <new game>."

meaning:
  welcome: Each card asks one of you a question, and you invent the answer. Together, the answers make a story.
  reading: "These are the author's instructions. To hear them again later, {say} <read the instructions>."
  prompt: Whatever the card says is now true in the story, and you invent the rest. There is no wrong answer, and the others may ask you more.
  ending: This card closes the story. Take it in your own way. Anyone may pass.
  over: The last card has been answered, and the game is saved.

journal:
  prompts: {chapter: The cards}
  ending: {chapter: The ending}
  card: {prose: "For {who}: {card}"}
