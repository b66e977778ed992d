"""Sums of money, measures, fractions and ranges."""

import re
import unicodedata

from facilitator.core.numbers import cardinal, ordinal
from facilitator.voice.longhand.context import after, any_of, before
from facilitator.voice.longhand.dates import joiner

# Each is "one/many", or a word whose plural takes an s. A currency has its hundredth beside it.
_CURRENCIES = {
    "$ USD": ("dollar", "cent"),
    "US$": ("U-S dollar", "cent"),
    "A$ AU$ AUD": ("Australian dollar", "cent"),
    "C$ CA$ CAD": ("Canadian dollar", "cent"),
    "NZ$ NZD": ("New Zealand dollar", "cent"),
    "HK$ HKD": ("Hong Kong dollar", "cent"),
    "S$ SGD": ("Singapore dollar", "cent"),
    "£ GBP": ("pound", "penny/pence"),
    "€ EUR": ("euro", "cent"),
    "¥ JPY": ("yen/yen", ""),
    "CN¥ CNY RMB": ("yuan/yuan", ""),
    "₹ INR Rs Rs.": ("rupee", "paisa/paise"),
    "₩ KRW": ("won/won", ""),
    "₽ RUB": ("rouble", "kopeck"),
    "₺": ("lira/lira", ""),
    "₪ ILS": ("shekel", ""),
    "₱ MX$ MXN": ("peso", "centavo"),
    "R$ BRL": ("real/reais", "centavo"),
    "₦ NGN": ("naira/naira", ""),
    "₫ VND": ("dong/dong", ""),
    "฿ THB": ("baht/baht", ""),
    "₴ UAH": ("hryvnia", ""),
    "zł PLN": ("zloty", ""),
    "CHF": ("Swiss franc", ""),
    "ZAR": ("rand/rand", "cent"),
    "SEK": ("krona/kronor", ""),
    "kr NOK DKK": ("krone/kroner", ""),
    "₿ BTC": ("bitcoin/bitcoin", ""),
    "¢": ("cent", ""),
}
_UNITS = {
    "%": "percent/percent",
    "°": "degree",
    "°C": "degree Celsius/degrees Celsius",
    "°F": "degree Fahrenheit/degrees Fahrenheit",
    "°N": "degree north/degrees north",
    "°S": "degree south/degrees south",
    "°E": "degree east/degrees east",
    "°W": "degree west/degrees west",
    "mm": "millimetre",
    "cm": "centimetre",
    "m": "metre",
    "km kms": "kilometre",
    "m2": "square metre",
    "km2": "square kilometre",
    "m3": "cubic metre",
    "ft": "foot/feet",
    "yd yds": "yard",
    "mi": "mile",
    "ly": "light year",
    "mg": "milligram",
    "g": "gram",
    "kg kgs": "kilogram",
    "oz": "ounce",
    "lb lbs": "pound",
    "ml mL": "millilitre",
    "l L": "litre",
    "gal": "gallon",
    "tsp": "teaspoon",
    "tbsp": "tablespoon",
    "ms": "millisecond",
    "sec secs": "second",
    "min mins": "minute",
    "h hr hrs": "hour",
    "wk wks": "week",
    "yr yrs": "year",
    "mph": "mile per hour/miles per hour",
    "kph kmh km/h": "kilometre per hour/kilometres per hour",
    "m/s": "metre per second/metres per second",
    "kW": "kilowatt",
    "kWh": "kilowatt hour",
    "MW": "megawatt",
    "GW": "gigawatt",
    "Hz": "hertz/hertz",
    "kHz": "kilohertz/kilohertz",
    "MHz": "megahertz/megahertz",
    "GHz": "gigahertz/gigahertz",
    "dB": "decibel",
    "kB KB": "kilobyte",
    "MB": "megabyte",
    "GB": "gigabyte",
    "TB": "terabyte",
    "gp": "gold piece",
    "pt pts": "point",
}
_CURRENCY = {sign: names for signs, names in _CURRENCIES.items() for sign in signs.split()}
_UNIT = {sign: name for signs, name in _UNITS.items() for sign in signs.split()}
_UNIT |= {
    "sq ft": "square foot/square feet",
    "sq mi": "square mile",
    "sq m": _UNIT["m2"],
    "sq km": _UNIT["km2"],
}
_SCALES = {
    "k": "thousand",
    "m": "million",
    "mn": "million",
    "mil": "million",
    "b": "billion",
    "bn": "billion",
}
_SCALES |= {"t": "trillion", "tn": "trillion"} | {
    name: name for name in (*_SCALES.values(), "trillion", "lakh", "crore")
}

_START = r"(?<![\w.])(?<!\d[,/])"
_NUMBER = r"(?:[0-9]{1,15}(?:[.,][0-9]{1,9}){0,5}|\.[0-9]{1,9})(?![.,]?\d)"
_SPACED = r"[0-9]{1,3}(?: [0-9]{3}){1,4}(?:,[0-9]{2})?(?!\d)"
_SCALE = rf"(?ai:{any_of(_SCALES)}| {any_of(name for name in _SCALES if len(name) > 1)})\b"
_DASH = "(?:[-\u2013\u2014]| \u2013 )"
_PLACE = rf"{_NUMBER}(?:st|nd|rd|th)?"
_SIGN = any_of(_CURRENCY)

_SIGN_FIRST = re.compile(
    rf"(?<!\w)(?P<sign>{_SIGN}) ?"
    rf"(?:(?P<low>{_NUMBER})(?P<low_scale>{_SCALE})?(?:{_DASH}| - | to )(?P=sign)?)?"
    rf"(?P<number>{_SPACED}|{_NUMBER})(?P<scale>{_SCALE})?(?: (?:USD|dollars?|pounds?|euros?)\b)?"
)
_SIGN_LAST = re.compile(
    rf"{_START}(?:(?P<low>{_NUMBER})(?P<low_scale>{_SCALE})?{_DASH})?"
    rf"(?P<number>{_SPACED}|{_NUMBER})(?P<scale>{_SCALE})? ?(?P<sign>{_SIGN})(?<!\.)(?!\w)"
)
_PENCE = re.compile(rf"{_START}([0-9]{{1,2}})p\b")
_MANY = re.compile(
    rf"{_START}({_NUMBER})([kKM]|bn|m(?= (?:people|years|dollars|pounds|euros|souls|men|soldiers|views)))\b"
)
_MEASURE = re.compile(
    rf"{_START}(?:({_NUMBER}){_DASH})?({_NUMBER})[ -]?({any_of(_UNIT)})(?![\w'&])(\.(?= [a-z]))?"
)
_HEIGHT = re.compile(
    r"""(?<![\w'])([1-9])(?:['\u2032]| ?ft\.?) ?(1[01]|\d)(?:["\u2033\u201d]|''| ?in\b|(?![\w\u2032']))"""
)
_INCHES = re.compile(rf"{_START}({_NUMBER})(?:in\b| in\.(?= [a-z]))")
_PER = re.compile(rf"/({any_of('hour hr h day night week wk month mo year yr head person kg lb')})\b")
_MINUS = re.compile(rf"(?<![^\s(])[-\u2212](?={_SIGN}?\d)")
_FRACTION = re.compile(
    rf"{_START}(?:([0-9]{{1,3}})[ -])?([0-9]{{1,3}})([/\u2044])([0-9]{{1,3}})(?:rds?|ths?)?(?![\w/]|[.,]\d)"
    rf"( an?\b)?(?: ({any_of(_UNIT)})(?![\w']))?"
)
_ONE_UNIT = re.compile(rf" {any_of('acre cup day foot hour inch litre mile ounce pint pound year')}\b")
_RANGE = re.compile(rf"{_START}(?<!-)({_PLACE})(?:{_DASH}|:)({_PLACE})(?![-:]\d|\w)")
_PHONE = re.compile(rf"{_START}(?:[0-9]{{3}}-){{1,2}}(?![0-9]{{2}}00)[0-9]{{4}}\b")
_POWER = re.compile(r"(?<=\d)[\u2070\u00b9\u00b2\u00b3\u2074-\u2079]{1,3}")
_ONE_SIGN_FRACTION = re.compile("(?<=\\d)(?=[\u00bc-\u00be\u2150-\u215e])")
_SIGNS = {
    re.compile(rf"~ ?(?={_SIGN}?\d)"): "about ",
    re.compile(r"(?<!\w)#(?=\d)"): "number ",
    re.compile(r"(?<![\w<])< ?(?=\d)"): "less than ",
    re.compile(r"(?<![\w>-])> ?(?=\d)"): "more than ",
    re.compile(r"(?<=\d) ?[x\u00d7] ?(?=\d)"): " by ",
    re.compile(r"(?<=\d)[x\u00d7](?!\w)"): " times",
    re.compile(r"(?<=\d)°\s(?=[CF]\b)"): "°",
}


def before_flattening(text: str) -> str:
    """What Unicode's plain forms would spoil: 1½ would be eleven halves, and 10² a hundred and two."""
    text = _HEIGHT.sub(lambda found: f"{found[1]} foot {found[2]}", text)
    return _POWER.sub(_power, _ONE_SIGN_FRACTION.sub(" ", text))


def in_full(text: str) -> str:
    for pattern, words in _SIGNS.items():
        text = pattern.sub(words, text)
    text = _MINUS.sub("minus ", text)
    text = _SIGN_LAST.sub(_sum, _SIGN_FIRST.sub(_sum, text))
    text = _PENCE.sub(lambda found: _counting(cardinal(int(found[1])), "penny/pence"), text)
    text = _MANY.sub(lambda found: f"{_number(found[1])} {_SCALES[found[2].lower()]}", text)
    text = _FRACTION.sub(_fraction, text)
    text = _INCHES.sub(lambda found: _counting(_number(found[1]), "inch/inches", _describes(found)), text)
    text = _PER.sub(_per, _MEASURE.sub(_measure, text))
    return _PHONE.sub(lambda found: ", ".join(map(_digits, found[0].split("-"))), text)


def ranges_in_full(text: str) -> str:
    """Scores and odds too. A pair such as 50-50 has no word between."""
    return _RANGE.sub(_range, text)


def _range(found: re.Match[str]) -> str:
    return (
        f"{found[1]} {found[2]}" if found[1] == found[2] == "50" else f"{found[1]} {joiner(found)} {found[2]}"
    )


def _digits(digits: str) -> str:
    return " ".join(cardinal(int(digit)) for digit in digits)


def _parts(written: str, dots_group: bool = False) -> tuple[str, str]:
    """The whole part and the decimals, of 1,234.5 or 1.234,5 alike."""
    *groups, last = re.split("[., ]", written)
    if not groups:
        return last, ""
    marks = re.findall("[., ]", written)
    grouping = marks[-1] != "." or dots_group or len(marks) > 1
    if len(last) == 3 and len(set(marks)) == 1 and grouping and groups[0].strip("0"):
        return "".join(groups) + last, ""
    return "".join(groups) or "0", last


def _number(written: str, dots_group: bool = False) -> str:
    whole, decimals = _parts(written, dots_group)
    said = cardinal(int(whole)) if len(whole) <= 15 else _digits(whole)
    return f"{said} point {_digits(decimals)}" if decimals else said


def _counting(number: str, name: str, singular: bool = False) -> str:
    one, _, many = name.partition("/")
    return f"{number} {one if singular or number == 'one' else many or one + 's'}"


def _describes(found: re.Match[str]) -> bool:
    """As in "a five dollar bill" and "a ten mile walk"."""
    if re.match(r" (?:bill|note|coin)s?\b", after(found)):
        return True
    return bool(re.search(r"\b[Aa]n? $", before(found)) and re.match(r" [A-Za-z]", after(found)))


def _sum(found: re.Match[str]) -> str:
    name, hundredth = _CURRENCY[found["sign"]]
    dots_group = found["sign"] in ("€", "EUR", "R$", "kr") and not found["scale"]

    def scaled(number: str, scale: str | None) -> str:
        return _number(number, dots_group) + (f" {_SCALES[scale.strip().lower()]}" if scale else "")

    whole, decimals = _parts(found["number"], dots_group)
    if found["low"] or found["scale"] or len(decimals) > 2 or not hundredth:
        low = f"{scaled(found['low'], found['low_scale'])} {joiner(found)} " if found["low"] else ""
        return _counting(low + scaled(found["number"], found["scale"]), name, _describes(found))
    cents = int(decimals.ljust(2, "0"))
    parts = [_counting(_number(whole), name, _describes(found))] if int(whole) or not cents else []
    parts += [_counting(cardinal(cents), hundredth, _describes(found))] if cents else []
    return " and ".join(parts)


def _measure(found: re.Match[str]) -> str:
    low = f"{_number(found[1])} {joiner(found)} " if found[1] else ""
    return _counting(low + _number(found[2]), _UNIT[found[3]], _describes(found))


def _per(found: re.Match[str]) -> str:
    if before(found).endswith(("night", "day", "week", "month")):  # "day/night" is a choice
        return found[0]
    return " per " + (_UNIT | {"mo": "month"}).get(found[1], found[1])


def _power(found: re.Match[str]) -> str:
    power = int(unicodedata.normalize("NFKC", found[0]))
    return {2: " squared", 3: " cubed"}.get(power, f" to the power of {power}")


def _fraction(found: re.Match[str]) -> str:
    whole, top, bottom, article = found[1], int(found[2]), int(found[4]), found[5] or ""
    unit = _counting("", _UNIT[found[6]], singular=not whole) if found[6] else ""
    of_something = bool(unit) or after(found).startswith(" of ")
    usual = bottom in (2, 3, 4, 5, 6, 8, 16, 32) or found[3] != "/" or found[0].endswith(("th", "ths"))
    dated = re.search(r"\b(?:on|since|until) $", before(found).lower()) and not (whole or of_something)
    if not 0 < top < bottom or dated or not (usual or of_something):
        between = " out of " if top <= bottom and bottom in (5, 10, 100) and not dated else " "
        return f"{whole or ''} {cardinal(top)}{between}{cardinal(bottom)}{article}{unit}".lstrip()

    part = {2: "half", 4: "quarter"}.get(bottom) or ordinal(bottom).removeprefix("one ")
    said = _counting(cardinal(top), part)
    if whole:
        single = f"{'an' if part.startswith('e') else 'a'} {part}"
        return f"{cardinal(int(whole))} and {single if top == 1 else said}{article}{unit}"
    if top == 1 and re.search(r"\b[Aa]n? $", before(found)):
        return part + article + unit
    if not article and (unit or _ONE_UNIT.match(after(found))):
        article = " an" if (unit or after(found)).startswith((" ou", " hour", " inch", " acre")) else " a"
    if article:
        return ("half" if bottom == 2 else f"{said} of") + article + unit
    return said
