commands:
  open_page:
    about: starts the table's page, on this computer only
    say: ["open the page", "(open|start) the (table's|web) page", "start the page"]
  share_page:
    about: opens the page to the home network, after a yes
    say: ["share the page", "open the page to (the [home] network|our phones)"]
  page_address:
    about: gives the page's address and its short code
    shown: what's the page's address
    say: ["(what's|what is) the [page's|page] (address|code)", "where is the page"]
  close_page:
    about: stops the page, and retires its link and code
    say: ["close the page", "close the (table's|web) page"]
