# How the phrases here are found in free speech. language/free/glossary.py explains each section.
acts: [open_page, share_page, close_page]
discards: [close_page]
