opened: The page is open, on this computer only.
to_share: {text: "For phones, {say} <share the page>.", hint: once}
ask_to_share: Open the page to the home network? Anyone there who has its link or code can read the story, and play.
shared: The page is open to the home network.
no_network: I'm not on a network, so only this computer can reach it for now.
address:
  text: "Its address is {spoken}."
  typed: "Its address is {written}"
code:
  text: "The code is {spoken}."
  typed: "The code is {written}."
ask_to_close: Close the page, for everyone? Its link and its code will never work again.
closed: The page is closed.
not_retired: I can't write that down, so its link would work again after a restart.
ask_to_quit: Stop for now? The game is saved, and the box will stop listening.
ask_only_word: 'Make "{word}" the only safe word? The others will no longer pause the game.'
not_open: "The page isn't open. {Say} <open the page>, or <share the page>."
cannot: "I can't open the page. {why}"
failed: The page has stopped working, and its Pause button with it.

help:
  lobby: Choose a game to begin, or go back to a saved one. Anyone can press Pause at any time, and nobody asks why.
  check: Nothing happens unless you answer yes.
  any: Use the controls above, or tell the box what you want in your own words.
  paused: >-
    The game waits for as long as you like. You can undo, skip, erase a recording or end the game.
    To go on, {say} <resume the game>.
