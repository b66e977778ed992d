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
wake_word:
  text: "For anything else, start with my name, as in <what can I say>."
  typed: 'Type "what can I say" whenever you are unsure.'

lobby:
  hello: Hello. I run story games.
  unfinished: "There's an unfinished game of {game}. Carry on, or new game?"
  which: "Which game: {games}?"
  finish_first: "This game isn't over. To leave it, {say} <end the game>, or <goodbye>."

safe_word:
  how: "Anyone can halt the game at any moment, no reason needed. Just {say} {safe_words}."
  honest:
    text: "If you don't hear me say Paused, say it again{or_press}. Everyone stops either way."
    typed: ""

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
  count: How many are playing?
  name: "Player {seat}, what's your name?"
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
  full: "The table is full: {game} takes {count} players."
  welcome: "Welcome, {player}. You're player {number}."
  seated: "Player {number}: {player}."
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
  finding: "To find your place: where are we; whose turn is it; repeat that; recap; explain."
  changing: >-
    To change things: undo; skip this; take a note; play it back; erase that; add a player;
    player two is away; record topics to avoid; what can we change; take a break; end the game.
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
