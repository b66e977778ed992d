# Model-written examples of free speech. docs/understanding.md explains the headings and how to retrain.
examples:
  save_journal: |
    can we get a copy of our story | export the story | write it all to a file | save our story somewhere | I'd like the journal to keep
    put the journal on my computer | download the journal | make us a transcript | can you save the write up
