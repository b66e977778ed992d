# How the phrases here are found in free speech. language/free/glossary.py explains each section.
names: [target, character]
opposites: [manner]
synonyms:
  side:
    before: [ahead of, prior to, in front of]
    after: [following, between, once, behind, as soon as]
  edge:
    start: [top, "before (everything|anything)", first thing]
    end: [bottom, after everything]
  manner:
    subtle:
      [quietly, quiet, sneakily, sneaky, sneak, stealthily, discreetly, unseen, unnoticed, in secret, covertly, silently, on the sly, incognito, out of sight, undetected,
       "(nobody|no one) (notices|sees)", "without (anyone|anybody|being) (noticing|seeing|seen|noticed)"]
    obvious: [loudly, loud, blatantly, "in (plain|full) (sight|view)", in the open, "(everyone|everybody) (sees|notices|can see)", publicly,
       "in front of (everyone|everybody)", no hiding, noisily, brazenly, visibly]
  landmark:
    1: ["cortez (shows up|turns up|parks|gets there|drives in)", "cortez's arrival"]
    2: ["samuelson (shows up|turns up|pulls up|gets there)", "samuelson's arrival"]
    3: [argument, argue, "the (fight|row|quarrel)"]
    4: ["samuelson (drives off|drives away|goes|storms off)", package]
    5: [crash, accident, collision, cortez dies]
    mine: [i show up, my entrance]
  target:
    bystander: [bystander, jogger, passer by, passerby, stranger, onlooker, dog walker, someone walking]
    object: [object, item]
  movement:
    dies: [dead]
  ability:
    send_our_version: [copy]
    change_lanes: [lanes, lane changing]
    futuresplain: [future]
    use_force: [killing, violence]
cues:
  "number:card": ["(card|cards|number) [number] _", "_ card", "(before|after|between) [card|cards] _", "(edit|flip|change|rewrite|restore|read|delay|turn) _", "_ is (a paradox|impossible)", "^ _ $"]
  "number:until": ["until after [card] _"]
  landmark: ["_", "(before|after|between) [the] _"]
  "steps:distance": ["by _", "_ (positions|places|spots|steps|slots|cards|later|down)", "^ [just|only] _ $"]
  "steps:fact": ["fact _"]
  iteration: ["as green _"]
  crowd: ["_ (bystanders|joggers|strangers)"]
  edge: ["(the|very) _", "^ _", "_ $"]
  "target:target": ["_", "(kill|shoot|into|to|of|on|at|out|over|with|tell|convince|persuade|mislead|disable|overpower|warn) _"]
  "target:second": ["and _"]
  "target:third": ["and _"]
  "target:fourth": ["and _"]
asks:
  character: Which character?
  side: Before it, or after it?
  edge: Where in the stack?
  "number:card": Which card?
  "steps:distance": By how many positions?
  manner: Subtly, or obviously?
  target: Who?
  ability: Which ability?
  movement: Do they arrive, leave, die or stay?
also:
  begin: ["yes", next, ready, carry_on, resume]
  next: [done, carry_on, recite_next, begin]
discards: [pass, give_up, flip, object, cut_in, overrule]
