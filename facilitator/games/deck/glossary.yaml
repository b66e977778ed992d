# How the phrases here are found in free speech. language/free/glossary.py explains each section.
asks:
  chapter: Which chapter?
also:
  begin: ["yes", ready, next, carry_on]
names: [page, chapter, column]
discards: [next_act, to_prompts, go_to]
