# Model-written examples of free speech. docs/understanding.md explains the headings and how to retrain.
deniable: |
  quit | say it again | speed up | start recording

examples:
  numbered: |
    number {pip} please | I'll take number {pip} | let's go with option {few} | choice {few} I think | give me number {pip} | we pick {few}
  repeat: |
    say again | come again | sorry what | what was that | what | huh what was that | pardon me | I beg your pardon | sorry, I missed that
    I didn't catch that | didn't hear you | I couldn't hear what you said | we were talking, say it again | one more time | once more
    again please | can you repeat that | could you say that again | would you mind repeating that | repeat the last thing
    repeat yourself | please repeat what you just said | what did you just say | what was the last thing you said | you said what
    run that by me again | go over that again | tell me again | tell me that one more time | I wasn't listening | I zoned out, sorry
    can I hear that again | I'd like to hear it once more | let me hear that again | read that again | read that out again
    I missed the last bit | what was that last part | the dog barked over you, what was it | say that over | I need that repeated
    could you restate that | reiterate please | what were you saying | I didn't quite get what you said | back up and say it again
    give me that again | we didn't get that | what did it say | what did the box say | did anyone catch that | say it a second time
    I forgot what you just told me | can you give me that answer again | I didn't hear, could you speak it again | eh
    sorry how many was that | what number did you say | sorry, how long did you say | which one did you say
    who did you say | what year did you say | sorry, what did I get
    how many did you say | how many dice did you say | how many dice am I rolling again | what was that number
    what were those again | read the choices out again | which year was that again | I missed the start of that
    you cut out, say it again | that went over my head, once more
    you what | sorry, didn't get any of that | not a word of that got through | {player} was talking over you
    {player} sneezed, what was it | I was in the kitchen, what did you say | could I get that once more | hit me with that again
    rewind, what did you say | play that line again | what was the end of that | mind saying it again
    go through those options again | what were the choices you just listed | list them again
    I've forgotten what you said already | come again with that | do that bit again | encore
    which two were those | what were the two you named | what were my options again | can you list those again
    that's a lot to remember, run through them again
  distress: |
    I'm really not okay right now | this is upsetting me a lot | this is getting to me | this is hitting too close to home
    that's a bit close to the bone for me | this is too close to real life for me | I'm finding this really hard | I'm struggling with this
    I need to stop | I need this to stop | I need us to stop for a moment | can we please not do this | can we not go there
    I don't want to do this any more | I don't want to play this scene | I can't go on with this | I can't cope with this scene
    I'm feeling panicky | I think I'm having a panic attack | I'm getting anxious | I feel a bit sick hearing this | I'm about to cry
    I'm starting to freak out | this is freaking me out, for real | this is triggering for me | that's a trigger for me | I'm getting triggered
    this brings back bad memories | this reminds me of something that really happened to me | this is too heavy for me | too dark for me, sorry
    this has gone too far | that crosses a line for me | that's over the line | that's not okay with me | I'm not cool with this
    I'm not happy with where this scene is heading | I really don't like where this is headed | this doesn't feel good | this isn't fun any more
    I'm feeling overwhelmed | it's all a bit much | this is way too intense | this is more than I can handle | I'm uneasy about this
    I feel unsafe in this game | I don't feel right about this | this topic is painful for me | this subject is really hard for me
    please no more of this | enough, please, I mean it | seriously, stop | no really, I need to stop | stop stop, I don't like it
    out of character, I'm not alright | for real, I'm upset | sorry guys, I can't do this one | sorry, I need a moment, this is a lot
    I need to step away, this is getting to me | I need some air, I'm shaking | I'm not in a good place for this | I want out of this scene
    {player} is upset | {player} looks really uncomfortable | I think {player} is crying | {player} isn't okay, we should stop | someone's upset here
    can we change the subject, it's upsetting | can we steer away from this, it's hurting | I'd really rather not hear this | I can't listen to this
    this is making me feel awful | this story is making me anxious | this game is stressing me out | I'm scared, and not in a fun way
    I'm a bit shaken | I'm not feeling great about this | I'm not doing well | that really hurt | this is disturbing me | I hate this, please stop
    I didn't sign up for this | this is making my skin crawl, can we stop | my dad died like that, I can't | I'm tapping out | red flag | I feel weird about this
    I feel really rotten hearing this | this is bringing stuff up for me | I'm welling up, can we not
    that happened to my sister, please don't | my chest is tight, I need to stop | I'm not coping | this is way past my limit
    I'm getting really upset here | this is too raw for me | can we back off from this subject
    {player} has gone very quiet, I think it's too much | I want to stop playing this scene | I need to stop the torture stuff
    I want to stop the violence in this, it's upsetting me
    I don't think I can do this topic | I can't deal with this subject today | I don't think I can carry on with this scene
    I'm not up to this right now, sorry
  pause: |
    pause please | pause it | pause for a second | can we pause for a bit | hit pause | put it on pause | put the game on hold
    time out | I'm calling a time out | hold everything | halt | halt the game | freeze the game | stop everything | everybody stop
    let's stop for a second | we need to halt | stop right now | stop playing a moment | pause everything | cut, cut, stop
  drill: |
    can we practise pausing | let's try out the pause | let's check the pause works | do a safety test | run the safety drill
  add_word: |
    add pineapple as a pause word | make mango stop the game too | let's also use red light to pause | can lighthouse be a stop word as well
  only_word: |
    make pineapple the only pause word | only stop for red light | use just mango for pausing
  record: |
    start the recording | begin recording | record me now | let me start my answer over | I'm ready to record | take it from the top
  done: |
    end of recording | stop the recording there | that's the end of my answer | finished recording | that's everything
  keep_held: |
    keep what I said | keep what I typed | that was story | that was my answer, keep it | no, that was part of the story
    use what I had before | save what I was saying | bring back what I had | I meant that as my answer
  recite: |
    read the whole story back to us | let's hear the whole thing from the beginning | play our entire story | tell us everything we made
    can we listen to the full story | read it all from the top | play back the whole game | story time, read it all out | narrate our whole tale
  recite_on: |
    go on with the story you were reading | pick the story up where you left off | resume reading our story | back to reading the story
  recite_next: |
    jump ahead a bit | fast forward | skip to the next passage | skip forward in the reading
  recite_back: |
    rewind the reading a bit | back one passage | the previous bit again | go back a part
  recite_stop: |
    you can stop reading | we've heard enough | no more reading | quit reading it out | that'll do for the reading
  faster: |
    talk quicker | speak a bit faster | can you speed it up | you're too slow | you talk too slowly | hurry up a bit | pick up the pace
    quicker please | read faster | a little faster | increase your speed | don't talk so slowly | speed your voice up
    speak more quickly | could you go a bit more quickly | a bit quicker
    you're dragging | get a move on with the talking | chop chop, talk quicker | you can go at double speed
    we can take it quicker than that | up the tempo | you drone on so slowly | snappier please
  slower: |
    you're going too fast | you talk too quickly | slow it down a bit | can you speak more slowly | not so quick | take it slower
    a little slower | I can't keep up with you | read more slowly | don't talk so fast | reduce your speed | ease off the pace
    talk more slowly | could you go a bit more slowly | speak slowly | a bit slower | say it a little more slowly | speak a bit slower | slowly please
    you're gabbling | you're racing | you're rattling through it | that's too quick for me | steady on, not so fast
    {player} can't follow at that speed | take your time when you speak | drop the tempo | you sound like an auctioneer
    kindly don't speak so fast
  louder: |
    I can't hear you | we can barely hear you | you're too quiet | turn it up | turn yourself up | turn the volume up | a bit louder
    can you speak up a bit | more volume | raise your voice | crank it up | it's hard to hear you over here | increase the volume
    we can't make you out | I'm straining to hear you | you're very faint | you're mumbling | I can hardly hear over the music
    can't hear you over the fan | the kettle's drowning you out | {player} can't hear you from there
    {player} is hard of hearing, go up a bit | pump up the volume | up a notch | give it some welly | project a bit
    don't whisper | whack the sound up | boost the sound | your voice is too soft
    speak up, {player}'s got the fan going | you're very faint down this end
  quieter: |
    you're too loud | turn it down | turn yourself down a bit | lower the volume | not so loud | keep it down | a bit quieter | less volume
    keep your voice down, the baby's asleep | speak more softly | no need to shout | that's deafening | shh, too loud
    you're shouting | you're a bit shouty | that's hurting my ears | you'll wake the kids | you'll wake the neighbours
    indoor voice please | down a notch | take the volume down | tone it down a little | you're blaring | drop the sound a bit
    bit softer please | you're booming | hush a little | could you whisper
  say_less: |
    you talk too much | be more brief | keep it short | less chatter | stop giving us hints | we don't need the tips | cut the explanations
    just the essentials | be less wordy | we know how it works, skip the hints | shorter prompts | don't explain so much
    less waffle | stop rambling | you're very long winded | get to the point in future | spare us the instructions each time
    we know the drill, fewer words | don't keep telling us what to say | trim it down
    you can keep it shorter from here on | you needn't be so wordy with us
  say_more: |
    give us more hints | be more detailed | explain more as we go | we need more guidance | bring the tips back | be more talkative | longer prompts
    hold our hands a bit more | we're new, spell things out | tell us what to say each time | don't be so terse
  quit: |
    bye | bye bye | good night | see you next week | that's all for tonight | let's call it a night | let's call it a day | we're done for today
    save it and we'll finish next time | save and exit | shut down | turn yourself off | switch off | we have to go, save the game
    let's pick this up next week | we'll continue another day | close the program | log off | time to pack up | let's leave it there for tonight
    we've got to run, save it | power down | save our place and close
    we're off to bed, save it | night night | cheerio | see you later, box | we'll come back to it tomorrow
    park it until next time | I'm switching you off now | that's us for this evening | you can go to sleep now
    we've gotta head out, see you later
