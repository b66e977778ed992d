"""Abbreviations and initials. A dot is left only where it also ends a sentence."""

import re

from facilitator.voice.longhand.context import after, any_of, before, full_stop


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.strip().split("=") for pair in pairs.split(","))


_BEFORE_NAMES = _table(
    "Mr=Mister, Mrs=Missus, Ms=Miz, Mx=Mix, Messrs=Messers, Mme=Madame, Mlle=Mademoiselle, Prof=Professor,"
    "Rev=Reverend, Fr=Father, Hon=Honourable, Pres=President, Gov=Governor, Sen=Senator, Rep=Representative,"
    "Gen=General, Col=Colonel, Maj=Major, Capt=Captain, Cpt=Captain, Cmdr=Commander, Cdr=Commander,"
    "Lt=Lieutenant, Sgt=Sergeant, Cpl=Corporal, Pvt=Private, Adm=Admiral, Det=Detective, Insp=Inspector,"
    "Supt=Superintendent, Mt=Mount, Mts=Mounts, Ft=Fort, Pt=Point, Sts=Saints, Drs=Doctors"
)
_AFTER_NAMES = _table(
    "Jr=Junior, Jnr=Junior, Sr=Senior, Snr=Senior, Esq=Esquire, Ave=Avenue, Rd=Road, Blvd=Boulevard, Ln=Lane,"
    "Sq=Square, Hwy=Highway, Ct=Court, Pl=Place, Inc=Incorporated, Ltd=Limited, Corp=Corporation,"
    "Co=Company, Bros=Brothers, Univ=University, Mtn=Mountain, Mtns=Mountains"
)
_BEFORE_NUMBERS = _table(
    "no=number, nos=numbers, vol=volume, vols=volumes, ch=chapter, chap=chapter, p=page, pp=pages, pg=page,"
    "fig=figure, pt=part, ep=episode, apt=apartment, rm=room, est=established, c=circa, ca=circa, mk=mark"
)
_LINKING = _table(
    "e.g=for example, eg=for example, i.e=that is, ie=that is, vs=versus, cf=compare, approx=approximately,"
    "a.k.a=also known as, aka=also known as, esp=especially, incl=including, dept=department,"
    "govt=government, misc=miscellaneous, w/o=without, w/=with, b/c=because, and/or=and or"
)
_CLOSING = _table("etc=et cetera, et al=and others, Ph.D=P-H-D, PhD=P-H-D, ASAP=A.S.A.P, a.m=A-M, p.m=P-M")
_ALSO_WORDS = ("Rev", "Hon", "Sen", "Rep", "Gen", "Col", "Maj", "Det", "Pres", "Gov", "Ave", "Co", "Mx")
_SAINTS = any_of(
    "Agnes Albans Andrew Andrews Anne Anthony Augustine Bernard Catherine Christopher Clair David Edmunds "
    "Elmo Francis George Helena Helens Ives James John Joseph Jude Kilda Lawrence Louis Lucia Luke Mark "
    "Martin Mary Michael Nicholas Pancras Patrick Paul Peter Petersburg Stephen Thomas Valentine Vincent"
)
_STREETS = any_of("Baker Bond Broad Church Elm Fleet High King Main Market Mill Oak Oxford Queen Wall")
_ON_STREETS = any_of("Bridge East Market North School South Station West")

_START = r"(?<![\w.'/])"
_TITLE = re.compile(rf"{_START}((?ai:{any_of(_BEFORE_NAMES)}))(?![\w'])\.?")
_SUFFIX = re.compile(rf"(?:,(?= [JS]n?r\b))?(?: |^)({any_of(_AFTER_NAMES)}|[js]r|JR(?=\.))\b\.?")
_LABEL = re.compile(rf"{_START}((?ai:{any_of(_BEFORE_NUMBERS)}))(?:\. ?(?=\d|[IVX]{{2}})|(?<=No)(?=\d))")
_LINK = re.compile(rf"{_START}((?ai:{any_of(_LINKING)}))(?!\w)\.?")
_CLOSE = re.compile(rf"{_START}({any_of(_CLOSING)})\b\.?")
_CENTURY = re.compile(r"(?<=\d(?:st|nd|rd|th) )(?:c|cent)\.")
_CASE = re.compile(r"(?<=[a-z] )v\.(?= [A-Z])")
_SAINT_OR_STREET = re.compile(rf"{_START}(St|Dr|st(?=\.)|dr(?=\.)|ST(?=\.)|DR(?=\.))\b\.?")
_LETTERS = re.compile(rf"{_START}(?:[A-Z]\.)+[A-Z]\.(?!'s)")
# eSpeak would say "dot" in "Thos.'s hat" and in "It fell.Then".
_IDLE_DOT = re.compile(r"(?<=[a-z])\.(?='s\b)")
_CRAMPED_STOP = re.compile(r"(?<=[a-z]{2})\.(?=[A-Z][a-z])")
_UNKNOWN = re.compile(r"\b([A-Z][b-df-hj-np-tv-xz]{1,4})\.(?= [a-z])")
_INITIAL = re.compile(rf"{_START}([A-Z])\.(?= [A-Z])")


def in_full(text: str) -> str:
    text = _LABEL.sub(_label, text.replace("\u2116", "No."))
    text = _CENTURY.sub(lambda found: "century" + full_stop(found), text)
    text = _SAINT_OR_STREET.sub(_saint_or_street, text)
    text = _TITLE.sub(_title, text)
    text = _SUFFIX.sub(_suffix, text)
    text = _LINK.sub(_link, _CASE.sub("versus", text))
    text = _CLOSE.sub(lambda found: _CLOSING[found[1]] + full_stop(found), text)
    return _CRAMPED_STOP.sub(". ", _IDLE_DOT.sub("", _UNKNOWN.sub(r"\1", text)))


def initials_joined(text: str) -> str:
    """After numerals and eras have been told from initials."""
    text = _LETTERS.sub(lambda found: found[0][:-1] + full_stop(found, names_follow=True), text)
    return _INITIAL.sub(_initial, text)


def _label(found: re.Match[str]) -> str:
    short = found[1].lower()
    if (
        short == "no"
        and re.search(r"\b(?:said|says?|or|was|is|answered) $", before(found))
        and found[1] == "no"
    ):
        return found[0]
    if (len(short) == 1 and found[1].isupper()) or re.search(r"\d ?$", before(found)):
        return found[0]
    words = _BEFORE_NUMBERS[short]
    return f"{words.capitalize() if found[1][0].isupper() else words} "


def _title(found: re.Match[str]) -> str:
    short, dotted = found[1].title(), found[0].endswith(".")
    named = re.match(r" ?[A-Z]| (?:and|&) M", after(found))
    if found[1] != short:  # "mr. jones" and "MT. DOOM", but not "five ft. long"
        sure = short in ("Mr", "Mrs") or (dotted and short in ("Prof", "Mt", "Sgt", "Capt", "Lt"))
    elif short in _ALSO_WORDS:
        sure = dotted and bool(named) and not full_stop(found, names_follow=True)
    else:
        sure = dotted or bool(named)
    if not sure:
        return found[0]
    return f"{_BEFORE_NAMES[short]}{full_stop(found, names_follow=True) if not named else ''}{_space(found)}"


def _space(found: re.Match[str]) -> str:
    return " " if after(found)[:1].isalnum() else ""


def _suffix(found: re.Match[str]) -> str:
    named = re.search(r"(?:[A-Z]\S*|\d\w*|&|and)$", before(found))
    if found[1] in _ALSO_WORDS and (not named or re.match(r"-| Maria", after(found))):
        return found[0]
    if found[1] == "Sr" and not named and re.match(" [A-Z]", after(found)):
        return " Sister"
    return f" {_AFTER_NAMES[found[1].title()]}{full_stop(found, names_follow=True)}"


def _link(found: re.Match[str]) -> str:
    if found[1] in ("ESP", "IE", "EG", "CF"):
        return found[0]
    words = _LINKING[found[1].lower()]
    if not after(found):
        return words + full_stop(found)
    return f"{words}," if words in ("that is", "for example") and after(found)[0] == " " else words


def _saint_or_street(found: re.Match[str]) -> str:
    title, road = ("Saint", "Street") if found[1].lower() == "st" else ("Doctor", "Drive")
    left, right = before(found), after(found)
    ends = full_stop(found, names_follow=True)
    # Any word has a capital at the start of a sentence, so there only the usual streets count.
    after_name = re.search(rf"(?:[\w,] [A-Z][\w']*|\d(?:st|nd|rd|th)|\b(?i:{_STREETS})) $", left)
    before_name = re.match(r" ?[^\W\d_a-z]", right)
    if before_name and title == "Doctor":
        is_road = bool(after_name and ends and not right.startswith((" Who", " No")))
    elif before_name:
        is_road = bool(after_name and not re.match(rf" ?{_SAINTS}\b", right))
    elif title == "Doctor":
        is_road = bool(re.search(r"\b(?!The |A |My |Our )[A-Z]\w* $", left))
    else:
        is_road = bool(after_name or ends or re.search(r"(?:[A-Z]\w*|the) $", left))
    if is_road:
        return road + ("" if re.match(rf" {_ON_STREETS}\b", right) else full_stop(found))
    return title + ("" if before_name else ends) + _space(found)


def _initial(found: re.Match[str]) -> str:
    among_initials = re.match(r" [A-Z]\.", after(found)) or re.search(r"\b[A-Z]\. $", before(found))
    labelled = re.search(
        r"(?:\b(?:plan|option|side|team|vitamin|planet) |[-°])$", before(found), re.IGNORECASE
    )
    if labelled or full_stop(found, names_follow=True) or (found[1] == "I" and not among_initials):
        return found[0]
    return "eigh" if found[1] == "A" else found[1]  # a bare A is read as the article
