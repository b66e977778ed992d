"""Roman numerals: counted in "Chapter IV", ranked in "Henry VIII", and left alone in "MIX" and "so do I"."""

import re

from facilitator.core.numbers import cardinal, ordinal, year
from facilitator.voice.longhand.context import after, any_of, before

_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_NUMERAL = re.compile(
    r"(?<![\w'.])(?=[IVXLCDM]|[ivx]+\b)(?ai:M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3}))"
    r"(?<=\w)(?!\w|'(?!s\b)|\.\w|-[a-z])"
)
_WARS = re.compile(r"\bWW ?(II?I?|[123])\b", re.IGNORECASE)
_WORDS = ("MIX", "DIV", "LIV", "CD", "CV", "DC", "DI", "LI", "MC", "MD", "MI", "MM", "CC", "CM", "CLI")

_COUNTED = any_of(
    "act age apollo appendix article book bowl canto chapter class cycle episode era grade level mark mk "
    "number part phase psalm round saturn scene season section sector stage tier title type vatican volume "
    "war year"
)
_TITLES = any_of(
    "baron caliph count countess czar duchess duke earl emperor empress kaiser king lady lord pharaoh pope "
    "prince princess queen shah sultan tsar"
)
_RULERS = any_of(
    "albert alexander alfonso amenhotep anne baldwin benedict boniface carlos catherine charles christian "
    "clement cleopatra constantine cyrus darius david edward elizabeth felipe ferdinand francis frederick "
    "friedrich george gregory gustav haakon harald harold henri henry innocent isabella ivan james john "
    "joseph julius justinian leo leopold louis ludwig malcolm margaret margrethe mary mehmed murad napoleon "
    "nicholas olaf otto paul pedro peter philip pius ptolemy rama rameses ramesses ramses richard robert "
    "rudolf selim sixtus stephen suleiman thutmose umberto urban victor wilhelm william xerxes"
)
_SPAN = re.compile(rf"\b((?i:{_COUNTED})s? [IVX]+)[-\u2013](?=[IVX]+\b)")
_NAME = r"[^\W\d_a-z][^\W\dA-Z][^\W\d]*"
_AFTER_COUNTED = re.compile(rf"\b{_COUNTED}s? (?:[IVX]+(?:,| and| or| to) )*$", re.IGNORECASE)
_AFTER_TITLE = re.compile(rf"\b(?i:{_TITLES}) (?:{_NAME} ){{1,2}}$")
_AFTER_RULER = re.compile(rf"\b{_RULERS} $", re.IGNORECASE)
_AFTER_HEIR = re.compile(rf"\b(?=[A-Z])(?i:{_RULERS}) (?:[A-Z]\.? )?(?:{_NAME} )?{_NAME},? $")
# "Elizabeth I was" is a queen where it opens a clause, and the speaker in "I told Elizabeth I was".
_AS_SUBJECT = re.compile(
    rf"(?:^|[.!?,:;\"] ?|\b(?:of|under|by|when|and) )(?:{_TITLES} \w+|{_RULERS}) $", re.I
)
_PAST = re.compile(r" (?:was|had|took|built|came|fell|led|won|lost|sat|\w+[^e]ed)\b")
_NOT_A_PRONOUN = re.compile(
    r"$|[.!?:;)\"]|'s|, (?:[A-Z]|the|who)| (?:of|and|or|is|has|in|on|at|to|with|the|from|begins|ends|opens)\b"
)


def in_full(text: str) -> str:
    text = _WARS.sub(lambda found: f"World War {found[1].upper()}", text)
    text = _SPAN.sub(r"\1 to ", text)
    return _NUMERAL.sub(_numeral, text)


def _value(numeral: str) -> int:
    values = [_VALUES[letter] for letter in numeral]
    return sum(
        -this if this < following else this for this, following in zip(values, [*values[1:], 0], strict=True)
    )


def _numeral(found: re.Match[str]) -> str:
    written, left, right = found[0], before(found), after(found)
    numeral = written.upper()
    if written not in (numeral, written.lower()) or numeral in _WORDS:
        return written
    if len(numeral) == 1 and not _letter_is_numeral(written, left, right):
        return written
    value, small = _value(numeral), set(numeral) <= set("IVX")
    if _AFTER_COUNTED.search(left) and value < 1000:
        return cardinal(value)
    if small and any(pattern.search(left) for pattern in (_AFTER_TITLE, _AFTER_RULER, _AFTER_HEIR)):
        return f"the {ordinal(value)}"
    if written in ("xi", "vi"):  # names; eSpeak takes them for numerals unless they have a capital
        return written.title()
    drip = numeral == "IV" and re.search(r"\b(?:an|the|his|her|my|their) $", left, re.IGNORECASE)
    if drip or re.match(r" (?:drip|fluid|chromosome)", right) or written in ("xx", "xxx", "XXX"):
        return "-".join(numeral)
    if small:
        return ordinal(value) if re.match(r" (?:century|dynasty)", right, re.IGNORECASE) else cardinal(value)
    return year(value) if value > 1000 and len(numeral) > 3 else written


def _letter_is_numeral(letter: str, left: str, right: str) -> bool:
    if left.lower().endswith("world war "):
        return letter in "IiVv" and not re.search(
            r"\b(?:a|first|second|the) world war $", left, re.IGNORECASE
        )
    if letter not in "IVX" or left.endswith("Malcolm "):
        return False
    counted = _AFTER_COUNTED.search(left)
    if not (counted or _AFTER_TITLE.search(left) or _AFTER_RULER.search(left)):
        return False
    if letter != "I":
        return not re.search(r"\b(?:type|class|sector|number|year) $", left, re.IGNORECASE) or letter == "V"
    if _NOT_A_PRONOUN.match(right):
        return True
    if counted:
        heading = counted[0][0].isupper() and not re.search(
            r"\b(?:the|that|this|a|each|every|last) \w+ $", left, re.I
        )
        return (
            heading
            and not counted[0].startswith(("Mark", "War"))
            and bool(re.match(",| was| had| [A-Z]", right))
        )
    return bool(_AS_SUBJECT.search(left) and (_PAST.match(right) or right.startswith(",")))
