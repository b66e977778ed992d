commands:
  save_journal:
    about: writes this game's journal to your documents, or on a box to a USB stick if one is in
    shown: save the journal
    say: ["(save|write|export) (the|our) (journal|journals)"]
