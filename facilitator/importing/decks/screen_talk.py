"""Cards that were written for a screen tell players what to click. Those sentences are mended or dropped."""

import re
from collections.abc import Mapping

_QUOTE = "[\"'\u2018\u2019\u201c\u201d]"
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)\s+")
_BUTTONS = {
    "x[- ]?card": "tell me to pause",
    "next (?:act|deck|chapter|phase)": 'tell me "next act"',
    "ending|last card|end game|final card": 'tell me "end the game"',
    "re-?roll(?: all)?|randomi[sz]e(?: all)?": 'tell me "roll again"',
    "flip(?: card)?": 'tell me "turn the card over"',
    "next(?: card)?|previous(?: card)?|re-?shuffle|start": "",  # the box says how to go on
}
_RENAMED_BY = {"safetycardbutton": 0, "shownextdeckbutton": 1, "lastcardlabel": 2}
_ABOUT_THE_SCREEN = re.compile(
    r"\bscroll (?:down|up)\b|\bclicking on\b|\bclick (?:on|here)\b|\bsession (?:url|link)\b"
    r"|\bthis (?:link|spreadsheet|google sheet)\b|\btake turns reading (?:these|each|the) (?:\w+ )?cards?\b",
    re.IGNORECASE,
)


class ScreenTalk:
    def __init__(self, options: Mapping[str, str]) -> None:
        labels = list(_BUTTONS)
        for option, at in _RENAMED_BY.items():
            if options.get(option):
                labels[at] += f"|{re.escape(options[option][:40])}"
        self._in_words = list(_BUTTONS.values())
        self._press = re.compile(
            r"\b(?P<verb>click|hit|press|tap)(?P<ing>[tp]?ing)? (?:on )?(?:the )?"
            rf"(?P<label>{_QUOTE}?(?:{'|'.join(f'(?P<b{at}>{each})' for at, each in enumerate(labels))})"
            rf"\b{_QUOTE}?)(?P<button> button)?",
            re.IGNORECASE,
        )

    def for_the_ear(self, line: str, *, prompt: bool) -> str:
        """A prompt only loses what is plainly about a button: its story may have screens of its own."""
        if not self._press.search(line) and (prompt or not _ABOUT_THE_SCREEN.search(line)):
            return line
        return " ".join(filter(None, (self._sentence(each, prompt) for each in _SENTENCE_END.split(line))))

    def _sentence(self, sentence: str, prompt: bool) -> str:
        if sentence.endswith("?"):
            return sentence
        found = self._press.search(sentence)
        if not found or not _is_a_button(found):
            return "" if not prompt and _ABOUT_THE_SCREEN.search(sentence) else sentence
        words = next(words for at, words in enumerate(self._in_words) if found[f"b{at}"])
        if prompt or not words:
            return ""
        words = words.replace("tell", "telling") if found["ing"] else words
        mended = sentence[: found.start()] + words + sentence[found.end() :]
        return mended[0].upper() + mended[1:]


def _is_a_button(found: re.Match[str]) -> bool:
    """As "hit NEXT" is, and "say who you hit next" is not."""
    return bool(found["button"]) or found["verb"].lower() == "click" or not found["label"][0].islower()
