# Each asks what the book asks, in new words, written to be heard once.
# `title` is what a player says to pick it. `people` marks those that assume inhabitants.

jack of clubs:
  title: the past
  text: Before it was what it is now, this place was something else. What was it, and how far back?
queen of clubs:
  title: its finest hour
  text: >-
    Tell of this place's finest hour. It might be an invention, an uprising, a find,
    or only a seed that finally broke the soil.
king of clubs:
  title: the future
  people: "yes"
  text: When those who live here picture the future, what do they see? Do they look ages ahead, or only to next week?
jack of hearts:
  title: what lives here
  text: >-
    Show us an ordinary inhabitant: who they are, how they look, how they dress.
    Or, show us the land itself, and what grows and roams on it.
queen of hearts:
  title: the oldest thing
  text: Something has outlasted everything else here, be it a person, a landmark or a society. What is it, and how did it arrive?
king of hearts:
  title: legends
  text: What tales are told here, or told elsewhere about here? Are there myths? Is there a faith?
jack of diamonds:
  title: its name
  text: What name does this place go by? Who gave it that name, and why?
queen of diamonds:
  title: riches
  text: What is prized here? And what does this place famously have too much of?
king of diamonds:
  title: power
  text: What holds sway here? It could be a monarch, a body of law, the thing with the biggest teeth, or the wind and rain.
jack of spades:
  title: dangers
  text: What endangers this place? Is it the ground and walls that are at risk, or the lives within them?
queen of spades:
  title: tragedy
  text: What is the worst sorrow that ever befell this place, and how is its memory kept?
king of spades:
  title: rivalry
  text: >-
    What splits the people here, and what do they fight over?
    Or, if there are no people to quarrel, what do the roots, the beasts or the passers-by compete for?

first ace:
  text: Look down. What grows here, and what are the stones and the earth like?
second ace:
  people: "yes"
  text: The season has come to set out the seedlings, whatever that means here. What are they, where do they go, and what is everyone hoping to reap?
third ace:
  people: "yes"
  text: Today the harvest comes in. What is gathered, what is it for, and where is it put by?
fourth ace:
  text: Some changes creep so slowly that nobody sees them move. What has been building here, quietly, all this time?

first two:
  text: Something stands here so that something will be remembered. A statue, a stone, a scar. What is it, and what does it recall?
second two:
  text: What does this place make, these days, and by what road does it reach the world outside? It may be goods, or learning, or something stranger.
third two:
  text: The surroundings are reshaped, and in no small way. What changes? Was it somebody's doing, or did it just happen?
fourth two:
  people: "yes"
  text: A leap is made, in craft or art, in politics, in thought or in everyday life, and the balance of power tilts. What is it, and how does it ripple through society?

first three:
  people: "yes"
  text: What is sung, played or performed here? What art belongs to the ordinary folk?
second three:
  people: "yes"
  text: Wherever people gather here, there is one argument that they have purely for the pleasure of it. What is it about?
third three:
  people: "yes"
  text: A craze takes hold. A fashion, a pastime, or a new kind of worship. What is it, and who is swept up?
fourth three:
  text: A poor choice scars the land. What was chosen, and what mark remains?

first four:
  text: What is this place mostly made of, whether it was built or it grew?
second four:
  people: "yes"
  text: >-
    The bar, or whatever serves as one here, throws its doors wide. What is it like, and who is always there?
    Or, whatever serves as the church rewrites one of its deepest rules. What is that church, and how does it now see the world differently?
third four:
  text: A new thing has been raised on the spot where an old thing stood. What is gone, and what is there instead?
fourth four:
  people: "yes"
  text: A work of art or imagination is shown for the first time. What is it, and what do people make of it?

first five:
  text: Look up. What is the sky like here, by day and by starlight? What weather does it bring?
second five:
  people: "yes"
  text: What is hidden here? Who hides it, who must not find out, and why?
third five:
  text: Two things are joined, by treaty, by love, or by wedding. What has come together?
fourth five:
  people: "yes"
  text: A verdict falls, and somebody pays. What was the crime, and what is the price?

first six:
  text: Of everything here, what is the most dreadful?
second six:
  people: "yes"
  text: Somebody comes back, and is not who they were. Who is it, and what has altered in them?
third six:
  text: A little thing is broken for good, and its loss is noticed. What was it? Who, or what, is to blame?
fourth six:
  text: Out of nowhere, catastrophe. Nature strikes, or something built gives way. What happens, and what lies wrecked?

first seven:
  text: Of everything here, what is the loveliest?
second seven:
  text: Give us one particular spot. A lane, a house, a lookout, somewhere to meet. What is its proper name, and what is it really called?
third seven:
  text: A part of this place that had slipped from memory is found again. A cellar, perhaps, or a nook, or a garden behind a wall. What is it?
fourth seven:
  people: "yes"
  text: Old allies are falling out, and the squabbling has begun. Who has turned on whom, and over what?

first eight:
  people: "yes"
  text: What does it mean to have done well here? What do those who live here long for?
second eight:
  people: "yes"
  text: Startling news arrives, and nerves are stretched tight. What has happened, and where can you see the strain in the place itself?
third eight:
  people: "yes"
  text: There is a newcomer, or a band of them. Who are they, what draws them here, and what do they carry?
fourth eight:
  people: "yes"
  text: Nobody is sure what lies ahead, and all the talk is of getting ready. Ready for what, and how?

first nine:
  people: "yes"
  text: What is on the plates and in the cups here? Which recipes have been handed down?
second nine:
  people: "yes"
  text: There is a departure, of one or of many. Who goes, and why? What goes with them, and what stays?
third nine:
  people: "yes"
  text: A special day is being prepared. A feast, a holiday, or a day of remembering. Which is it, and what does it honour?
fourth nine:
  text: Something comes to light, and an old event no longer means what it did. What turned up, and how does the past look now?

garden:
  title: the garden
  text: Everything is in the ground, the labour is over, and nothing is left but patience. What was sown, and what do we hope will come up?
victory:
  title: the victory
  people: "yes"
  text: A great triumph opens the way to a different future. What future do those who live here dream of, and how do they begin to build it?
loss:
  title: the loss
  people: "yes"
  text: A terrible loss leaves everyone here with more to carry. How do they bear it, and what will never come back?
death:
  title: the death
  people: "yes"
  text: Somebody who mattered here, to the powerful or to the heart, is dead. Who was it, how did they die, and what memory do they leave?
storm:
  title: before the storm
  people: "yes"
  text: A day of rest, with trouble gathering just out of sight. What do people think is on its way, and how do they put it from their minds until morning?
ease:
  title: the easy day
  people: "yes"
  text: A day of rest, with nothing to fear. What does everyone here feel sure of, and how do they idle the hours away?

who remains:
  text: Are the ones we knew, or their people, still here? If they are gone, who has come instead, if anyone?
how it looks:
  text: Look around. What meets the eye now, and what has changed? What is on the air, and how does it feel to stand here?
what it is called:
  text: Has the old name lasted? If it has a new one, what is it, and who uses it?

tomorrow:
  text: Tomorrow comes, though we will not be here to watch. Who stirs, if anyone does? What lies before them, and how does the world feel to them that morning?
