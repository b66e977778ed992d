commands:
  hello:
    about: on a box, starts again after "goodbye"
    say: ["hello", "wake up", "let's play"]
  copy_journals:
    about: on a box, copies every journal to a USB stick that is already plugged in
    shown: copy the journals
    say: ["copy the (journal|journals)"]
