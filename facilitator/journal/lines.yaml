no_game: A journal belongs to a game. Start one, or carry one on, and ask me again.
busy: I'm still writing the journal.
begin:
  text: "I'm writing the journal. It goes {where}."
  typed: "I'm writing the journal to {path}."
where:
  documents: in your Documents, in the folder called Facilitator journals
  home: beside your saved games, in the folder called Facilitator journals
  box: on this box, in the folder called Facilitator journals. Plug in a USB stick to take a copy away
saved:
  text: "The journal is saved, as {name}."
  typed: "The journal is saved as {path}.html, with a Markdown copy beside it."
out_of_reach: Erasing won't reach that copy. If you erase something, save the journal again.
failed:
  full: I couldn't save the journal, because the disk is full. Make some room, and ask me again.
  locked: I couldn't save the journal, because the disk or the folder is read-only.
  other: "I couldn't save the journal. {why}"
  broke: Something went wrong with writing it, and your game is unharmed.
