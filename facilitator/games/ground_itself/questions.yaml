# Each asks what the book asks, in new words, written to be heard once.
# `title` is what a player says to pick it, and how a recap names it.
# `people` marks those that assume inhabitants.

jack of clubs:
  title: the past
  text: Before it was what it is now, this place was something else. What was it, and how far back?
  meaning: Say what stood or happened on this spot before our story, and roughly when.
  example: Two hundred years ago, the market square was the bed of a lake.
queen of clubs:
  title: its finest hour
  text: >-
    Tell of this place's finest hour. It might be an invention, an uprising, a find,
    or only a seed that finally broke the soil.
  meaning: Name the best or proudest thing that ever happened here, however small.
  example: The night the whole street hid the strikers, and nobody told.
king of clubs:
  title: the future
  people: "yes"
  text: When those who live here picture the future, what do they see? Do they look ages ahead, or only to next week?
  meaning: Say what the inhabitants expect or hope for, and how far ahead they think.
  example: They plant oaks for ships that their great-grandchildren will build.
jack of hearts:
  title: what lives here
  text: >-
    Show us an ordinary inhabitant: who they are, how they look, how they dress.
    Or, show us the land itself, and what grows and roams on it.
  meaning: "Pick one half: a typical person, or the landscape with its plants and animals."
  example: Eel fishers, short and sunburnt, who wear waxed coats even to weddings.
queen of hearts:
  title: the oldest thing
  text: Something has outlasted everything else here, be it a person, a landmark or a society. What is it, and how did it arrive?
  meaning: Name whatever has been here longest, and say how it got here.
  example: A yew tree, grown from a pilgrim's walking stick.
king of hearts:
  title: legends
  text: What tales are told here, or told elsewhere about here? Are there myths? Is there a faith?
  meaning: Make up a tale or a belief that belongs to this place. It needn't be true.
  example: They say a drowned bell rings under the harbour before every storm.
jack of diamonds:
  title: its name
  text: What name does this place go by? Who gave it that name, and why?
  meaning: Give the place a name, and the story behind that name.
  example: Last Chance, named by a driver who ran out of fuel here.
queen of diamonds:
  title: riches
  text: What is prized here? And what does this place famously have too much of?
  meaning: Name one thing that is treasured here, and one that there is plenty of.
  example: Fresh water is treasured. Of salt, there is no end.
king of diamonds:
  title: power
  text: What holds sway here? It could be a monarch, a body of law, the thing with the biggest teeth, or the wind and rain.
  meaning: Say who or what everything here must obey.
  example: The tide. Even the mayor's meetings wait for it.
jack of spades:
  title: dangers
  text: What endangers this place? Is it the ground and walls that are at risk, or the lives within them?
  meaning: Name what could harm the place, or those who live in it.
  example: The cliff loses a yard every winter, and the school is ten yards from the edge.
queen of spades:
  title: tragedy
  text: What is the worst sorrow that ever befell this place, and how is its memory kept?
  meaning: Make up the saddest event in its history, and say how it is remembered.
  example: The mine flooded with forty inside. Nobody has whistled here since.
king of spades:
  title: rivalry
  text: >-
    What splits the people here, and what do they fight over?
    Or, if there are no people to quarrel, what do the roots, the beasts or the passers-by compete for?
  meaning: Name the quarrel that divides people here, or what the wildlife struggles over.
  example: Half the town wants the bridge. The other half owns ferries.

first ace:
  title: the plants and the soil
  text: Look down. What grows here, and what are the stones and the earth like?
  meaning: Describe the plants, the rocks and the soil, or whatever is underfoot.
  example: Red clay, flint that ruins boots, and wild thyme in every crack.
second ace:
  title: the seedlings
  people: "yes"
  text: The season has come to set out the seedlings, whatever that means here. What are they, where do they go, and what is everyone hoping to reap?
  meaning: Something is begun now, for a reward later. It needn't be a plant.
  example: Six apprentices are sent to the forge, in hope of one good smith.
third ace:
  title: the harvest
  people: "yes"
  text: Today the harvest comes in. What is gathered, what is it for, and where is it put by?
  meaning: Long effort pays off today. It needn't be a crop.
  example: Ice is cut from the lake, and packed in straw for the summer fevers.
fourth ace:
  title: a slow change
  text: Some changes creep so slowly that nobody sees them move. What has been building here, quietly, all this time?
  meaning: Name a change so gradual that nobody here has remarked on it.
  example: Each year, fewer children speak the old language at play.

first two:
  title: a monument
  text: Something stands here so that something will be remembered. A statue, a stone, a scar. What is it, and what does it recall?
  meaning: Invent an object or a mark that keeps a memory alive.
  example: A blue line on the bakery wall shows how high the flood came.
second two:
  title: what is made here
  text: What does this place make, these days, and by what road does it reach the world outside? It may be goods, or learning, or something stranger.
  meaning: Name what this place gives the outside world, and how it travels.
  example: Lenses, packed in wool and carried over the pass by mule.
third two:
  title: a change to the land
  text: The surroundings are reshaped, and in no small way. What changes? Was it somebody's doing, or did it just happen?
  meaning: Make one big change to the physical place, and give its cause.
  example: The council dams the stream, and the low meadow becomes a lake.
fourth two:
  title: a breakthrough
  people: "yes"
  text: A leap is made, in technology or art, in politics, in thought or in everyday life, and the balance of power tilts. What is it, and how does it ripple through society?
  meaning: A new invention or idea changes who has the upper hand. Say how life shifts.
  example: A cheap pump is invented, and nobody need bow to the owner of the well.

first three:
  title: the music and art
  people: "yes"
  text: What is sung, played or performed here? What art belongs to the ordinary folk?
  meaning: Describe the music, shows or crafts of ordinary people here.
  example: They sing rounds while mending nets, and paint eyes on their doors.
second three:
  title: a friendly argument
  people: "yes"
  text: Wherever people gather here, there is one argument that they have purely for the pleasure of it. What is it about?
  meaning: Invent a harmless dispute that everyone enjoys, and nobody wants settled.
  example: Whether the thing on the town flag is a dog or a goat.
third three:
  title: a craze
  people: "yes"
  text: A craze takes hold. A fashion, a pastime, or a new kind of worship. What is it, and who is swept up?
  meaning: Something is suddenly popular. Say what, and with whom.
  example: All the young people are racing snails, for serious money.
fourth three:
  title: a poor choice
  text: A poor choice scars the land. What was chosen, and what mark remains?
  meaning: Somebody decided badly, and you can still see the damage.
  example: They felled the windbreak for timber, and now the top field is sand.

first four:
  title: what it's made of
  text: What is this place mostly made of, whether it was built or it grew?
  meaning: Name the material that you would see most of here.
  example: Driftwood, tarred black and pegged together.
second four:
  title: the bar or the church
  people: "yes"
  text: >-
    The bar, or whatever serves as one here, throws its doors wide. What is it like, and who is always there?
    Or, whatever serves as the church rewrites one of its deepest rules. What is that church, and how does it now see the world differently?
  meaning: Pick one half. The bar is anywhere that people relax, and the church is any keeper of beliefs.
  example: The bar is the all-night laundry, and old Pia never leaves the warm dryer.
third four:
  title: a new building
  text: A new thing has been raised on the spot where an old thing stood. What is gone, and what is there instead?
  meaning: Something is built, and something else had to go to make room.
  example: A radio mast stands where the gallows were.
fourth four:
  title: a work of art
  people: "yes"
  text: A work of art or imagination is shown for the first time. What is it, and what do people make of it?
  meaning: Somebody reveals what they have been creating. Say how it goes down.
  example: A mural of the founders is unveiled. Everyone hates their own ancestor's nose.

first five:
  title: the sky
  text: Look up. What is the sky like here, by day and by starlight? What weather does it bring?
  meaning: Describe the stars, the sky and the weather, or whatever is overhead.
  example: Fog until noon, and then at night so many stars that the geese won't sleep.
second five:
  title: secrets
  people: "yes"
  text: This place has secrets. What are they, who guards them, who must not find out, and why?
  meaning: Invent something that some here know, and keep from others.
  example: The midwives know that the heir was swapped, and keep it from the duke to prevent a war.
third five:
  title: a union
  text: Two things are joined, by treaty, by love, or by wedding. What has come together?
  meaning: Two people, groups or things come together, in any way you like.
  example: The two rival choirs merge, because neither has a tenor left.
fourth five:
  title: a punishment
  people: "yes"
  text: A verdict falls, and somebody pays. What was the crime, and what is the price?
  meaning: Somebody is judged to have done wrong. Name the deed and the penalty.
  example: The miller shaved his weights, and must carry everyone's flour for a year.

first six:
  title: the worst of it
  text: What is most dreadful here? It may be something in this place, or something about it.
  meaning: "Name the most horrible thing: an object, a custom, or a fact about the place."
  example: Everyone knows who started the fire, and they still buy his bread.
second six:
  title: a homecoming
  people: "yes"
  text: Somebody comes back, and is not who they were. Who is it, and what has altered in them?
  meaning: Somebody who went away is back, and different.
  example: The loudest girl in school is home from the war, and barely speaks.
third six:
  title: a small loss
  text: A little thing is broken for good, and its loss is noticed. What was it? Who, or what, is to blame?
  meaning: Destroy something minor that people will miss, and name the cause.
  example: A delivery van flattens the bench where everybody had their first kiss.
fourth six:
  title: a catastrophe
  text: Out of nowhere, catastrophe. Nature strikes, or something built gives way. What happens, and what lies wrecked?
  meaning: A sudden disaster, natural or structural, leaves something in ruins.
  example: The granary roof gives way under the snow, in the middle of the night.

first seven:
  title: the best of it
  text: What is loveliest here? It may be something in this place, or something about it.
  meaning: "Name the most beautiful thing: a sight, a custom, or a fact about the place."
  example: Every door has a lamp, left burning for whoever is still out.
second seven:
  title: a favourite spot
  text: Give us one particular spot. A lane, a house, a lookout, somewhere to meet. What is its proper name, and what nickname do the locals use?
  meaning: Invent one small location, with an official name and an everyday one.
  example: The map says Victory Steps. Everyone calls them the Knee Breakers.
third seven:
  title: a forgotten corner
  text: A part of this place that had slipped from memory is found again. A cellar, perhaps, or a nook, or a garden behind a wall. What is it?
  meaning: A piece of the place that everyone forgot turns up again.
  example: Behind the library shelves is a room with the table still laid.
fourth seven:
  title: a falling out
  people: "yes"
  text: Old allies are falling out, and the squabbling has begun. Who has turned on whom, and over what?
  meaning: People who used to be on the same side have begun to quarrel.
  example: The shepherds and the weavers, over who let the price of wool fall.

first eight:
  title: what people long for
  people: "yes"
  text: What does it mean to have done well here? What do those who live here long for?
  meaning: Say what counts as success here, and what people want from life.
  example: A house above the flood line, and a child who stays.
second eight:
  title: startling news
  people: "yes"
  text: Startling news arrives, and nerves are stretched tight. What has happened, and where can you see the strain in the place itself?
  meaning: Invent the news, and one visible sign of how tense people are.
  example: The factory is sold. By noon every shutter is down, and the bank has a queue.
third eight:
  title: a newcomer
  people: "yes"
  text: There is a newcomer, or a band of them. Who are they, what draws them here, and what do they carry?
  meaning: Somebody arrives from outside. Give their reason, and what they bring.
  example: Three surveyors come for the railway, bringing maps and a cough.
fourth eight:
  title: preparations
  people: "yes"
  text: Nobody is sure what lies ahead, and all the talk is of getting ready. Ready for what, and how?
  meaning: People fear or expect something, and are getting ready for it.
  example: They expect a siege, so the ballroom is filling up with turnips.

first nine:
  title: food and drink
  people: "yes"
  text: What food is served here, and what drink? Which of them belong to old custom?
  meaning: Describe everyday food and drink, and something served by tradition.
  example: Barley cakes and smoked tea. At every birth, a plum brandy is buried.
second nine:
  title: a departure
  people: "yes"
  text: There is a departure, of one or of many. Who goes, and why? What goes with them, and what stays?
  meaning: Somebody goes away. We can't follow them, so tell us about the leaving.
  example: The doctor leaves for the city. She takes her books, and leaves her dog.
third nine:
  title: a celebration
  people: "yes"
  text: A special day is being prepared. A feast, a holiday, or a day of remembering. Which is it, and what does it honour?
  meaning: People are planning an occasion. Say what kind, and what it marks.
  example: Lantern Night, for the year that the lost boats all came home.
fourth nine:
  title: a revelation
  text: Something comes to light, and an old event no longer means what it did. What turned up, and how does the past look now?
  meaning: Take an earlier event, and reveal something that changes its meaning.
  example: A diary shows that the hero of the flood had opened the gates himself.

garden:
  title: the garden
  text: The garden is sown, whatever a garden means here. The labour is over, and only patience is left. What went in, and what do we hope will come of it?
  meaning: The garden is any work that is finished, and has yet to bear fruit.
  example: The petition has gone to the queen, and we watch the road for her answer.
victory:
  title: the victory
  people: "yes"
  text: A great triumph opens the way to a different future. What future do those who live here dream of, and how do they begin to build it?
  meaning: Something big has been won. Say what people now hope for, and their first step.
  example: The lawsuit is won and the land is ours. We begin by digging a school's foundations.
loss:
  title: the loss
  people: "yes"
  text: A terrible loss leaves everyone here with more to carry. How do they bear it, and what will never come back?
  meaning: Something big is gone for good, and life is harder. Say how people manage.
  example: The spring has dried up. We haul water in shifts, and the orchards are finished.
death:
  title: the death
  people: "yes"
  text: Somebody who mattered here, through social standing, power or love, is dead. Who was it, how did their killing come about, and what memory do they leave?
  meaning: Somebody important dies. Say who, what killed them, and how they are remembered.
  example: The ferrywoman is shot by smugglers. Nobody will sit in her seat.
storm:
  title: before the storm
  people: "yes"
  text: A day of rest, with trouble gathering just out of sight. What do people think is on its way, and how do they put it from their minds until morning?
  meaning: Trouble is expected soon, but today people rest. Name the trouble, and the distraction.
  example: The army is two days off, so we roast everything that we can't carry, and dance.
ease:
  title: the easy day
  people: "yes"
  text: A day of rest, with nothing to fear. What does everyone here feel sure of, and how do they idle the hours away?
  meaning: The future feels safe. Say what people take for granted, and how they relax.
  example: The herring will always come. Everyone lies on the warm sea wall until dusk.

who remains:
  title: who remains
  text: Are the ones we knew, or their people, still here? If they are gone, who has come instead, if anyone?
  meaning: Time has jumped. Decide together whether the same people, or their kin, live here.
  example: The fishers are long gone. A few beekeepers have the ruins to themselves.
how it looks:
  title: how it looks
  text: Look around. What meets the eye now, and what has changed? What can you smell, and how does it feel to stand here?
  meaning: Time has jumped. Describe the place as it now is, with all your senses.
  example: The harbour is a meadow. It smells of clover, and feels too quiet.
what it is called:
  title: its name
  text: Has the old name lasted? If it has a new one, what is it, and who uses it?
  meaning: Decide whether the place goes by the same name in this time.
  example: Port Sorrel has worn down to Sorrow, though only the old folk say it.

tomorrow:
  title: tomorrow
  text: Tomorrow comes, though we will not be here to watch. Who wakes, if anyone does? What sight meets their eyes, and how does the world feel to them?
  meaning: Together, guess at the very next day after our story stops.
  example: A child wakes first, sees a sail on the water, and feels that something is starting.
