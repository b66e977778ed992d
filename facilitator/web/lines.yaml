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
closed: The page is closed.
not_open: "The page isn't open. {Say} <open the page>, or <share the page>."
cannot: "I can't open the page. {why}"
failed: The page has stopped working, and its Pause button with it.
