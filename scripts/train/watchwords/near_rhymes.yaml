# Speech that is close to a watchword and must not be taken for it. Model-written.
pause the game: [
  end the game, resume the game, save the game, start the game, play the game, lost the game, of the game,
  because the game, was the game, across the game, who's the game, close the gate, pause the music,
  pass the grain, calls the name, what's the name, cause the pain, pours the rain, draws the same,
  pause for a moment, all the same, towards the gate, falls again, is the game, the game, in a pause, board game,
]
safe word: [
  same word, same world, safe world, safe with, safe work, safe way, say what, save her, saved, safer, password,
  last word, a word, brave words, wayward, seaward, stay for, straightforward, safe road, say we're, strange bird,
  safe and sound, they heard, face forward, his sword, is it safe,
]
facilitator: [
  facilitate, facilitated, facilitating, facility, facilities, see you later, a little later, still a traitor,
  elevator, imitator, fascinated, the silly waiter, for sale later, dictator, spectator, a solid table,
  hesitate, ventilator, the senator, possibility,
]
stop: [start, step, shop, top, stuff, stay, stand, spot, store, drop, status, skip, story, what, not]
computer: [commuter, compute, computing, compete, come later, pewter, the tutor, recruiter, compare, community]
jarvis: [harvest, nervous, service, jars, travis, garbage, the jar is, java, carve this, justice, marvellous]
smart mirror: [smart, mirror, smart meter, small mirror, start nearer, smart miner, dark mirror, smarter, smart move]
view glass: [view, glass, new class, few glasses, blue grass, you last, view past, new glass, hourglass, you ask]
