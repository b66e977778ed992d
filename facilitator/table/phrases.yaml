moves:
  count:
    about: says how many are playing
    shown: three players
    say: ["[there are|we are|we're|we have] {pips:count} [players|player|people|of us]"]
  resume:
    about: asks to end a pause
    say: ["resume the game", "resume [play|playing]"]
  ready:
    about: ends the pause, once the box has asked
    say: ["everyone is ready", "(everyone's|everybody's|everybody is) ready"]
  wait:
    about: keeps the pause
    say:
      - "wait"
      - "hold on"
      - "(everyone|everybody|someone|somebody) (isn't|is not) ready [yet]"
      - "(everyone's|everybody's|someone's|somebody's|i'm|we're|i am|we are) not ready [yet]"
      - "(not everyone|not everybody|no one|nobody) is ready [yet]"
      - "(not everyone's|not everybody's|no one's|nobody's|not) ready [yet]"
  carry_on:
    about: ends a break; at the start, goes back to an unfinished game
    say:
      - "carry on"
      - "we're back"
      - "continue"
      - "end the break"
      - "(carry on|continue|resume|go back to) [with] [our|our game of] ({game}|game [number] {saved})"
  new_game:
    about: chooses another game, at the start or once a game is over
    say: ["new game", "[start|play] (a new|another) game"]
  start:
    about: starts that game
    shown: play the ground itself
    say: ["[play|let's play|start] {game}"]
  about:
    about: at the start, says what a game is, for how many, and how long it takes
    shown: tell me about the ground itself
    say: ["(tell (me|us) about|explain|describe|how long is) {game}", "(what is|what's) {game} [about|like]", "tell (me|us) about the games"]
  started:
    about: at the start, lists the unfinished games
    say: ["which games have we started", "what games have we started", "(list|read) (our|the) (saved|unfinished) games"]
  same_players:
    about: seats the players of the last game
    say: ["same players as last time", "[the] same (players|people) [as last time|as before|again]"]
  go_back:
    about: leaves a game that has not begun, and keeps no save of it
    say: ["go back", "[oops|whoops|sorry] [that's the] wrong game", "{anything} wrong game [sorry]", "[choose|pick|play] a different game"]

commands:
  example:
    about: gives an example of what could be said or done here
    say: ["give me an example", "give us an example", "[for] example", "like what"]
  meaning:
    about: says more about what is being asked
    say: ["what does that mean", "what do you mean", "what does (this|it) mean", "(i|we) don't understand"]
  switch_game:
    about: goes back to the choice of games; this one stays saved
    say: ["switch games", "(switch|change) [the] game", "leave this game"]
  rename:
    about: asks for that player's name again
    shown: rename player two
    say: ["rename {player}", "change {players:player} name", "rename {player} (to|as) {anything:called}"]
  where:
    about: says where the game stands, and what the box is waiting for
    say: ["where are we", "where were we", "what's (happening|going on)", "what now"]
  whose_turn:
    about: names the player
    say: ["whose turn is it", "whose (turn|go)", "who's (up|turn is it)"]
  question:
    about: asks the present question again
    say: ["what's my question", "what (is|was) (my|the|our) question", "what's (the|our) question", "(read|repeat) (my|the) question [again]"]
  help:
    about: lists the moves that are open now
    shown: what can I say
    say: ["what can i say", "help [me]", "what can we say", "what can (i|we) do", "what are (my|our|the) (options|choices)"]
  more_help:
    about: lists what is always available
    shown: what else can I say
    say: ["what else can i say", "what else can we say", "more help"]
  recap:
    about: tells the story so far, with the notes
    say: ["recap", "give (me|us) a recap", "[tell (me|us)] the story so far"]
  players:
    about: names the players in seating order
    say: ["who is playing", "who's playing", "(list|read) the players"]
  explain:
    about: explains a rule or term; "explain" alone lists them
    shown: explain the safe word
    say: ["(explain|what is|what's|what are|tell (me|us) about) [the|a|an] {topic}", "explain"]
  sheet:
    about: reads a hand, a Jamie or a character
    shown: read player two's sheet
    say: ["read {players:player} <sheet>", "(read|hear|what's in|what is in) my <sheet>"]
  options:
    about: lists the options that this game has
    say: ["what can we change", "(list|read) the options", "game options"]
  choose:
    about: changes one of those options
    shown: use our own dice
    say: ["[let's|we'll] {choice}"]
  undo:
    about: takes back one step, and says what it was
    say: ["undo", "undo (that|it|the last step)", "take that back"]
  skip:
    about: drops the present question or scene
    say: ["skip this", "skip [it|that]", "skip (this|the) (one|question|scene|card|introduction|intro)", "drop (this|that|the) (card|question)"]
  note:
    about: records a note
    say: ["take a note", "(make|record|add) a note", "new note"]
  notes:
    about: plays the notes
    say: ["read the notes", "(read|play) (our|my) notes", "play the notes"]
  keep_out:
    about: records topics to keep out of the story
    say: ["record topics to avoid", "(add|record) [a] (topic|topics) to (avoid|keep out)", "keep (something|a topic) out [of the story]", "avoid a topic"]
  kept_out:
    about: plays those topics
    say: ["what are we avoiding", "(read|play) the topics [to avoid]", "what are we keeping out"]
  play_back:
    about: plays the last recording, or one that you name
    say: ["play it back", "(play|read) that back", "read it back", "play back {keepsake}", "(play|read) {keepsake} [back]"]
  add_to:
    about: adds to the last recording, or to one that you name
    say: ["add to that", "add to (it|{keepsake})"]
  record_again:
    about: replaces the last recording, or one that you name
    say: ["record it again", "(record|type) (that|{keepsake}) again", "type it again"]
  erase:
    about: erases a recording for good, with all its versions, after a yes
    shown: erase note two
    say: ["(erase|delete) {keepsake}", "(erase|delete) [that|it|the last recording]", "(erase|delete) {kind} {many:missing}", "(erase|delete) (this|that) {kind}"]
  add_player:
    about: seats a newcomer, after the last player
    say: ["add a player", "add (another|a new) player", "new player"]
  away:
    about: skips that player's turns
    shown: player two is away
    say: ["{player} (is away|has left|is leaving|is out)"]
  stand_in:
    about: has somebody take an absent player's turns
    shown: player one plays for player two
    say: ["{player:stand_in} (plays|is playing|will play|stands in) for {player}"]
  back:
    about: gives that player their turns again
    shown: player two is back
    say: ["{player} (is back|has returned)"]
  take_break:
    about: keeps the box silent until "carry on"
    say: ["take a break", "(let's take|we're taking|we need) a break", "break time"]
  end:
    about: goes to the game's closing steps, after a yes
    say: ["end the game", "(let's end|finish) the game", "end game"]

rules:
  sheet: (sheet|hand|cards|character|character sheet|jamie)

lists:
  saved: {range: [1, 20]}
  kind: {note: [note], card: [card], event: [event], answer: [answer]}
  many: {range: [0, 60]}

options:
  dice:
    about: whose dice are rolled
    default: box
    choices:
      table: ["use our own dice", "use (real|my own|our) dice", "roll our own dice"]
      box: ["use your dice", "use the box's dice"]
  keep_answers:
    about: records every answer and scene, for the recap and the journal
    default: "off"
    choices:
      "on": ["keep our answers", "(keep|record|save) (our|the|my|all our) (answers|story|scenes)", "start keeping our answers"]
      "off": ["don't keep our answers", "stop (keeping|recording|saving) (our|the|my) (answers|story|scenes)", "do not keep our answers"]

topics:
  safe_word:
    # Typed, "safe word" would pause, so the topic has other names too.
    names: ["pausing", "safe word", "safety", "pause"]
    text: >-
      {Say} {safe_words} at any moment, and everything halts. Nobody asks who, or why.
      While paused you can undo, skip, erase or end the game. To go on, {say} <resume the game>.
  undo:
    names: ["undo"]
    text: Undo takes back one step, as often as you like. The same step then gives the same card or roll.
  recording:
    names: ["recording", "recordings"]
    text: >-
      I record when I ask for something to keep, or if you {say} <keep our answers>, and nothing leaves this box.
      Afterwards you can {say} <play it back>, <add to that>, or <record it again>.
  erasing:
    names: ["erasing", "erase"]
    text: Erasing removes a recording for good, with its earlier versions. Undo cannot bring it back.
  absence:
    names: ["absent players", "being away"]
    text: >-
      {Say} <player two is away> to skip their turns, <player one plays for player two> to cover them,
      and <player two is back> when they return.
