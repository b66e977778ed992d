title: "{game}, {credit}."
back: "Back to {game}."
plain: "{words}"
not_now: Not just now.
not_begun: We haven't begun yet.
already_over: The game is over. Undo would take you back into it.
nothing_to_skip: There's nothing to skip here.
one_at_a_time: We're doing that already.
play_on: We play on.
dropped: Dropped.

opening:
  offers:
    text: 'Say "{wake_word}", then: the rules, avoid a topic, test the pause, or keep our answers.'
    typed: >-
      You can type "the rules", "avoid a topic", "test the pause", or, for the journal, "keep our answers".
      Type "what can I say" whenever you are unsure.
  offers_keeping:
    text: 'Say "{wake_word}", then: the rules, avoid a topic, or test the pause.'
    typed: >-
      You can type "the rules", "avoid a topic", or "test the pause".
      Type "what can I say" whenever you are unsure.

lobby:
  hello: Hello.
  unfinished: "There's an unfinished game of {game}. Carry on, or new game?"
  which: "Which game: {games}?"
  numbered: "Number {number}: {game}."
  which_number: "Which game? {Say} its name, or its number."
  others: "You have other games waiting. Ask <which games have we started>."
  help: "You can also ask me about a game, which games you have started, or for the same players as last time."
  about: "{game} takes {count} players. {about}"
  fitting: "With {players}, you can play {games}."
  none_fit: "None of my games takes {players}."
  started: "Game {number}: {game}, with {players}."
  to_carry_on: "To go back to one, {say} <carry on game one>, and so on."
  noted: I'll do that in the game that you choose.
  none_started: You have no unfinished games.
  no_such: I have no such game to carry on.
  finish_first: "This game isn't over. To leave it for now, {say} <switch games>."

safe_word:
  how: "Anyone can {say} {safe_words}, no reason needed."
  honest:
    text: "If I don't say Paused, say it again{or_press}. Everyone stops either way."
    typed: ""

answers:
  keeping: {text: I'm recording your answers., typed: I'm keeping your answers.}
  kept: Kept.
  commands: {text: "", typed: 'For a command in your own words, start with "{wake_word}".', hint: once}
  not_keeping: I'm not keeping your answers.
  said: "{question} {who} said"
  recalled: {text: "{lead_in}: {story}", unless_blank: skip}

example:
  count: For example, three players.
  name: For example, Sam. A nickname is fine.
  rename: For example, Sam. Or spell it, as in S, A, M.
  note: For example, the ferryman owes Mira a favour.
  topics: For example, harm to children, or spiders.
  end: "{Say} <yes> to go to the closing steps, or <no> to play on."
  erase: "{Say} <yes> to erase it, or <no> to keep it."
  add_to: For example, a detail that you left out the first time.
  record_again: Tell it once more, the way that you want it kept.
  break: "When everyone is back, {say} <carry on>."

meaning:
  count: I need the number of people who will take turns. More can join later, if the game has room.
  name: I use it to tell you when it's your turn. Go round the table to the left.
  rename: From now on I'll call that player by the new name.
  note: A note is anything that you want to remember. It goes into the recap and the journal.
  topics: These are subjects that the table agrees to leave out. Nobody has to say why.
  end: Ending now goes straight to the game's closing steps. Undo can bring you back.
  erase: Erasing removes that recording from the box for good. Undo cannot bring it back.
  add_to: What you give me now goes on the end of that recording.
  record_again: What you give me now takes the place of that recording.
  break: I stay quiet until you are back, and then I recap.

pause:
  still: "We're paused. To go on, {say} <resume the game>."
  restart: "{game} is just as you left it."
  check: >-
    Have you had a break, talked it over, and agreed any changes? If so, {say} <everyone is ready>.
  only_ready: "Still paused. To go on, I need <everyone is ready>."
  yes_or_no: "{Say} <yes>, or <no>."
  stay: Still paused.
  skipped: Skipped. Still paused.
  ended: "The closing steps are next, once you resume. To leave them out, {say} <end the game> again."
  over: The game is over, and saved.
  resumed: Carrying on.
  lost: {text: "To pick up the thread, {say} <where are we>.", hint: once}
  not: We're already playing.

break:
  begin: "Take your time. When you're back, {say} <carry on>."
  still: "We're on a break. When you're back, {say} <carry on>."

ask:
  count: How many players?
  name: "Player {seat}, your name?"
  next_name: {text: "Player {seat}?", typed: "Player {seat}, your name?"}
  rename:
    text: "Player {seat}, what shall I call you? You can spell it."
    typed: "Player {seat}, what shall I call you?"
  note: What's the note?
  topics: What shall stay out of the story?
  end: End the game now?
  erase: "Erase {what} for good?"
  add_to: "Adding to {what}."
  record_again: "This replaces {what}, unless you {say} <skip this>."

turn:
  player: "It's the turn of {player}."
  everyone: This part is for the whole table.
  whose_sheet: "Whose? {Say} <read player one's sheet>."

players:
  limits: "{game} takes {count} players."
  exactly: "It takes {count} players."
  other_game: "For another game, {say} <go back>."
  seated_already: "{count} of you are seated already. To take a name back, {say} <undo>."
  full: "The table is full: {game} takes {count} players."
  welcome: "Welcome, {player}. You're player {number}."
  seated: "Player {number}: {player}."
  to_mend: {text: "If I have a name wrong, {say} <rename player {seat}>, and so on.", hint: once}
  seated_away: "Player {number}: {player}, who is away."
  away: "{player} is away. I'll skip their turns."
  cover: {text: "Or {say} <player {other} plays for player {seat}>.", hint: once}
  covered: "{other} plays for {player}."
  cannot_cover: That takes another player, who is here.
  already_away: "{player} is already away."
  not_away: "{player} isn't away."
  last: "That would leave nobody. You could {say} <take a break>."
  back: "Welcome back, {player}."

notes:
  taken: "That's note {number}."
  one: {text: "Note {number}: {story}", unless_blank: skip}
  none: "No notes yet. {Say} <take a note>."

topics:
  taken: That stays out of the story.
  one: "Topic {number}: {story}"
  none: "Nothing so far. {Say} <record topics to avoid>."

keepsakes:
  none: Nothing has been recorded yet.
  no_such: "I have no recording for {kind} {number}."
  mended: Kept.
  left: Left as it was.
  erased: "I've erased {what}."

options:
  already: That's how we're playing.
  dice:
    table: You'll roll, and tell me what comes up.
    box: I'll roll the dice.
  keep_answers:
    "on":
      text: "I'm recording from now on: every answer and scene, on this box only."
      typed: From now on I keep every answer and scene that you type.
    "off": I've stopped keeping your answers. Those so far stay.

help:
  one: "{Say} <{phrase}>."
  some:
    text: "After my name, you can say: {phrases}; or {last}."
    typed: "You can type: {phrases}; or {last}."
  story:
    text: "Speak after the tone, then say <done>. Or say <skip this>."
    typed: 'Type it on one line, or type "skip this".'
  more: {text: "For more, {say} <what else can I say>.", hint: once}
  paused: >-
    You can also undo, skip this, erase a recording, record topics to avoid,
    tell me who is away, or end the game.
  topics: "I can explain {topics}."
  game: "About this game: {phrases}."
  finding: "To find your place: where are we; whose turn is it; repeat that; recap; explain; give me an example."
  changing: >-
    To change things: undo; skip this; take a note; play it back; erase that; add a player;
    player two is away; record topics to avoid; keep our answers; what can we change; take a break; end the game.
  voice:
    text: "About me: faster; slower; louder; quieter; say less; say more; test the safe word; goodbye."
    typed: "About me: say less; say more; quit."

undo:
  done: "I took back {what}."
  nothing: There's nothing to undo. This is the start.
  table:
    count: the number of players
    name: the last name
    add_player: adding a player
    away: that absence
    stand_in: that stand-in
    back: that return
    note: starting a note
    noted: the last note
    keep_out: starting a topic to avoid
    kept_out: the last topic to avoid
    choose: that change of option
    end: the question of ending
    ended: the ending
    played_on: playing on
    dropped: that skip
    answered: the last answer
    rename: that change of name
    renamed: that new name
