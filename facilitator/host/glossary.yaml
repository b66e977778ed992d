# How the phrases here are found in free speech. language/free/glossary.py explains each section.
asks:
  spare_word: Which word?
acts: [drill, add_word, only_word, record, done, keep_held, quit, faster, slower, louder, quieter, say_less, say_more]
discards: [quit, record, only_word]
