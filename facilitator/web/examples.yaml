# Model-written examples of free speech. docs/understanding.md explains the headings and how to retrain.
examples:
  open_page: |
    bring up the web page | show it on the screen | can we see this in a browser | launch the page | put the game on my laptop screen
  share_page: |
    let our phones see the page | can I follow along on my phone | share it on the wifi | put the page on the network
  page_address: |
    what's the link | what's the url | what address do I type in | what's the code for the page | how do I get to the page
  close_page: |
    shut the page down | turn off the web page | stop sharing the page | we don't need the page any more
