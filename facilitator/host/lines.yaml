plain: "{words}"
cannot_save: I can't save, so that didn't count. The disk may be full, or read only. The game is as it was.
too_long: "That line is too long. The most is {most} characters."
too_many_parts: "That has all the additions it can take. {Say} <skip this>, and then <record it again>."
paused: Paused.
unclear: "Still paused. To be sure, I need to hear the words <everyone is ready>."
yes_or_no: "{Say} <yes>, or <no>."
sorry: All right.
did_you_say: "Did you say {phrase}?"
taken_as: "Right: {phrase}."
did_you_mean: "Do you mean {phrase}?"
keepsake: "To keep your story, {say} <save the journal>."
suggestion: "Was it {phrase}?"
another: {text: "For another, {say} <new game>.", typed: 'Type "new game" for another, or "quit".'}

courtesy:
  thanks: You're welcome.
  aside: Okay.

miss:
  hint: {text: "I didn't catch that. Try <{phrase}>.", typed: "I don't know that one. Try <{phrase}>."}
  only_fixed: "For now I know only my own phrases. To have me understand yours, run: facilitator setup."
  numbered: "{Say} the number of your choice."
  choice: "Number {number}: {phrase}."
  no_such: "The choices go from one to {most}."

quit:
  ask: Stop for now?
  done: It's all saved. Goodbye.

story:
  how:
    text: "Then say <done>."
    typed: Type it on one line.
    hint: once
  not_kept: "I'm not keeping your answers. To have them in the journal, {say} <keep our answers>."
  not_asked: "I'm not recording. To keep something, {say} <take a note>."
  nothing:
    text: "I haven't heard anything yet. Speak after the tone, or say <skip this>."
    typed: 'Type it on one line, or type "skip this".'
  full: That's as much as I can hold in one recording. Keep it?
  again: Once more, then.
  only_name: Just the name, please.
  resumed: {text: "I'll record after the tone.", typed: "I'm still waiting for your line."}
  held: "Or {say} <keep what I had>."
  if_story: "If that was story, {say} <keep what I had>."
  begun: Go on from where you were.
  replaced: "To go back to how it was, {say} <keep what I had>."
  put_back: "I've put {what} back as it was."
  resume_first: "That has to wait until we go on. {Say} <resume the game>."
  none_held: There's nothing waiting to be kept.

setting:
  faster: Faster.
  slower: Slower.
  louder: Louder.
  quieter: Quieter.
  say_less: I'll say less.
  say_more: I'll say more.
  limit: That's as far as it goes.
  forgotten: I can't write that down, so it lasts only until I'm switched off.
  lost: I couldn't read this game's own safe words.
  unknown: "I don't know the setting {names}, so I've left it out."
  words: "To halt the game, {say} {safe_words}."

same:
  none: I don't remember an earlier game.
  noted: "The same {count}, then."
  unfit: "Last time there were {count} of you, which doesn't suit this game."
  seated: "Welcome back, {players}."

recital:
  how: {text: "To go faster, say <skip ahead>.", typed: "", hint: once}
  nothing: "There's no story to read yet. To have it kept, {say} <keep our answers>."
  stopped: "To hear the rest, {say} <carry on with our story>."
  end: That's the story so far.
  over: The end.

drill:
  begin: Let's try it while the game is paused. Everyone else, keep talking.
  seat: "{player}, {say} {safe_words}."
  anyone: "{Say} {safe_words}."
  button: "Now make sure that each of you can reach {button} by touch. One of you, press it."
  end: "That's everyone. To go on, {say} <resume the game>."

key:
  again: {text: "Or press Enter again.", typed: ""}

fault:
  deaf: I can't hear the microphone, so I've paused. I'll keep looking for it.
  behind: I've fallen behind, and may have missed something, so I've paused.
  slow: "This computer is struggling, so for a minute I only know my fixed phrases. To hear them, {say} <options>."
  mute: I lost the loudspeaker, so I've paused.
  found: "I can hear again. To go on, {say} <resume the game>."
  still_deaf: I still can't hear, so I'm staying paused. Check the microphone's plug.
  zeros: I'm hearing pure silence. If you've spoken, check that the microphone isn't muted, and that I have permission to use it.
  quiet: Your voices reach me very faintly, so I may miss the safe word. Move me closer, or turn the microphone up.
  loud: The microphone is overloaded, so I may miss the safe word. Turn it down, or move me farther away.
  crashed: My hearing failed, and I've restarted. Nothing is lost.
