# How the phrases here are found in free speech. language/free/glossary.py explains each section.
names: [target, character]
opposites: [manner]
synonyms:
  side:
    before: [ahead of, prior to, in front of]
    after: [following, past, aftermath, between, once, behind, as soon as]
  edge:
    start: [top, "before (everything|anything)", first thing, outset, "before (anyone|anybody) [else] [has|is] (arrives|arrived|gets there|there|shows up|turns up|turned up)"]
    end: [bottom, "after (everything|it all|the whole thing)", "(once|when|after) (it's|it is|everything's) [all] (over|finished|done)", last of all, "(very|dead) last", last thing]
  manner:
    subtle:
      [quietly, quiet, hide, hidden, "(nobody|no one) (spots|notices|sees) (me|it|us)", discretion, sneakily, sneaky, sneak, stealthily, discreetly, unseen, unnoticed, in secret, covertly, silently, on the sly, incognito, out of sight, undetected, sneaks, creep, tiptoe, stealth, unobtrusively, "on the (quiet|down low)", low key, under the radar,
       in disguise, "without a (sound|trace|fuss)", "(nobody|no one) (noticing|seeing|looking|is looking)",
       "(nobody|no one) (notices|sees)", "without (anyone|anybody|being) (noticing|seeing|seen|noticed)"]
    obvious: [loudly, loud, "(be|being|get) (seen|noticed|spotted)", "(see|spot|notice) me", blatantly, "in (plain|full) (sight|view)", in the open, "(everyone|everybody) (sees|notices|can see)", publicly,
       "in front of (everyone|everybody)", no hiding, noisily, brazenly, visibly, dramatically, in broad daylight, guns blazing,
       "with a (bang|flash)", "for (all|everyone|everybody) to see", "(everyone|everybody) watching", "(big|grand) entrance"]
  landmark:
    1: ["cortez (shows up|turns up|parks|gets there|drives in|pulls up|has arrived|has parked)", "cortez's arrival"]
    2: ["samuelson (shows up|turns up|pulls up|gets there|parks|has arrived)", "samuelson's arrival"]
    3: [argument, argue, fighting, "(the|their|big) (fight|row|quarrel)"]
    4: ["(he|she|they) (drives off|drives away)", "samuelson (drives off|drives away|goes|storms off|[has] left|[has] gone|[has] driven off)", pond, package]
    5: [crash, accident, collision, cortez dies]
    mine: [i show up, my entrance]
  target:
    bystander: [bystander, jogger, passer by, passerby, "(someone|somebody|whoever) [standing] (passing|nearby|else|random|walking)", stranger, onlooker, dog walker,
       random, civilian, witness, member of the public, "some [poor|old|random] (guy|bloke|man|lady|woman|kid|person)", "(walking|going|passing) (by|past|through)"]
    object: [object, item, "(fake|duplicate|another|second|copy of the|version of the) (package|parcel|box)"]
  movement:
    dies: [dead]
  ability:
    send_our_version: [copy, double, clone, duplicate]
    change_lanes: [lanes, lane changing]
    futuresplain: [future, future telling, spoilers]
    use_force: [killing, violence, shooting, gun]
idioms:
  one position: ["(a|a single) (slot|step|notch|spot|position)"]
cues:
  "number:card": ["(card|cards|number) [number] _", "_ card", "(before|after|between|following|past) [card|cards] _", "(edit|flip|change|rewrite|restore|read|delay|turn|tweak|alter|reword|redo|fix|amend|unflip|push|move|stall|bring back|about|on) _",
    "_ (is|isn't|can|can't|won't|needs|would|wouldn't|doesn't|should|has|goes|never|no longer|face|impossible)",
    "(before|after|edit|flip|change|rewrite|restore|read|delay|turn|postpone) the _ one", "(context|background|backstory|motive) (to|for|on) _", "^ [just] _ [please] $"]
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
