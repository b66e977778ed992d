plain: "{words}"

check:
  begin: First, a quick sound check.
  ask: "From the farthest seat, can you hear me well? {Say} <yes>, or <no>."
  again: "Can you hear me well? {Say} <yes>, or <no>."
  good: "I hear you too. At any time, you can {say} <louder>, or <slower>."
  loudest: That's as loud as I go. Try the loudspeaker's own volume, or move me closer.
  unheard: I didn't catch an answer. Check that my microphone isn't muted, and move me closer. Let's go on.
  button: A press of the button pauses. To go on, hold it for two seconds and let go, and then do that again.

button:
  again: Or hold the button again.
  dead: My button isn't working. To pause, use the safe word.

goodbye:
  ask: Stop for now?
  done: "It's all saved, so you can pull the plug. To play again, {say} <hello>. Goodbye."

stick:
  none: There's no stick. Plug in a USB stick, formatted as FAT or exFAT.
  begin: I'm copying to the stick. Leave it in for now.
  busy: I'm still copying.
  one: I've copied one journal.
  many: "I've copied {count} journals."
  nothing: There are no journals to copy yet.
  left_out: "I copy only the newest {most} games."
  unreadable: "I couldn't make a journal of {names}."
  mended: "I found damage in {names}. I recovered what I could, and kept the damaged copy."
  unwritable: I couldn't write everything to the stick. It may be full, locked or pulled out.
  book: "I found {found} of the {total} questions of {game}. I'll use them when you next start or carry on a game."
  games: "You can now play {games}."
  more_faults: "I couldn't add {count} more."
  files_left_out: "I read only the first {most} files in the games folder."
  failed: Something went wrong with the stick, and I've given up. Your games are safe.
  done: You can pull it out now.
