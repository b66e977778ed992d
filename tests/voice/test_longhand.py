"""Each row is what is written, then what is said. A row with one side is said as it is written."""

import re
import subprocess

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from facilitator.voice.pronunciation import pronounceable
from facilitator.voice.sentences import LONGEST, sentences
from tests.support import needs

SUMS = """
$500 | five hundred dollars
$1985 | one thousand nine hundred eighty five dollars
$1 or $1.00 | one dollar or one dollar
£1.01 | one pound and one penny
$0.99, 99¢ or 50p | ninety nine cents, ninety nine cents or fifty pence
€3,50 | three euros and fifty cents
€1.000 or 1 000 € | one thousand euros or one thousand euros
$1,200.5 | one thousand two hundred dollars and fifty cents
$5m | five million dollars
£2.5 billion | two point five billion pounds
¥300 and ₹1,20,000 | three hundred yen and one hundred twenty thousand rupees
100 USD or C$20 | one hundred dollars or twenty Canadian dollars
a $5 ticket | a five dollar ticket
$5-$10/hour | five to ten dollars per hour
-$5 | minus five dollars
"""
NUMERALS = """
World War II | World War two
WWII and world war ii | World War two and world war two
After World War I I left | After World War one I left
Henry VIII's wives | Henry the eighth's wives
Henry Ⅷ | Henry the eighth
King Zorg IV | King Zorg the fourth
Pope John Paul II, Rocky III | Pope John Paul the second, Rocky three
John Smith III | John Smith the third
Elizabeth I ruled | Elizabeth the first ruled
Henry V. | Henry the fifth.
Chapter IV | Chapter four
Act I, Scene II | Act one, Scene two
Chapters I-III | Chapters one to three
Super Bowl XL | Super Bowl forty
MCMLXXXIV | nineteen eighty four
an IV drip | an I-V drip
I told Elizabeth I was late, and so was I.
The part I liked, after the war I lost
That was the first world war I ever saw
MIX the CD, Di, Liv and Xi
Malcolm X had an XL X-ray and Vitamin C
"""
ABBREVIATIONS = """
Martin Luther King, Jr. spoke | Martin Luther King Junior spoke
Ask Dr. Who on Mulholland Dr. today | Ask Doctor Who on Mulholland Drive today
Visit St. Ives | Visit Saint Ives
Elm St. is near Mount St. Helens | Elm Street is near Mount Saint Helens
42nd St. or 5th Ave. | 42nd Street or 5th Avenue.
Mt. Doom, Ft. Worth | Mount Doom, Fort Worth
Mr. and Mrs. Lee met Lt. Col. Ito | Mister and Missus Lee met Lieutenant Colonel Ito
fruit, e.g. figs, i.e., food | fruit, for example, figs, that is, food
us vs. them | us versus them
No. 5, Vol. II, pp. 3-4 | Number 5, Volume two, pages 3 to 4
Jr.'s dog | Junior's dog
Wm. has Thos.'s hat.Then rain | Wm has Thos's hat. Then rain
the 19th c. mill | the 19th century mill
She said no. 5 people left.
Jan and Gen sat in the Sun. Ave Maria.
"""
DATES = """
2024-03-15 | March fifteenth, twenty twenty four
3/15/2024 | March fifteenth, twenty twenty four
15.03.2024 | March fifteenth, twenty twenty four
3/4/2024 | three, four, twenty twenty four
Fri. 13 Oct. 1307 | Friday the thirteenth of October thirteen oh seven
May 5-7 | May fifth to seventh
3:30pm, 10:05, 12:00, 14:00 | three thirty P-M, ten oh five, twelve o'clock, fourteen hundred
9am-5pm | nine A-M to five P-M
ran it in 3:15:20 | ran it in three hours, fifteen minutes and twenty seconds
the '80s and '99 | the eighties and ninety nine
the 1960s-70s | the nineteen sixties to seventies
1914-18 | nineteen fourteen to eighteen
between 1939\u20131945 | between nineteen thirty nine and nineteen forty five
44 B.C. to A.D. 79 | 44 B-C to A-D 79
"""
MEASURES = """
10-20% | ten to twenty percent
-5°C | minus five degrees Celsius
1 kg, 2.5 km, 60 mph | one kilogram, two point five kilometres, sixty miles per hour
a 5 km walk | a five kilometre walk
5m tall, 5m people | five metres tall, five million people
100 m² and 10² | one hundred square metres and 10 squared
6'2" | 6 foot 2
1½ hours | one and a half hours
2/3 of us | two thirds of us
1/2 tsp, ¾ mile | half a teaspoon, three quarters of a mile
24/7, 7/10 | twenty four seven, seven out of ten
1st-3rd, 3:1, 50-50 | 1st to 3rd, 3 to 1, 50 50
555-1234 | five five five, one two three four
#1 of ~5 | number 1 of about 5
I am 2 in debt for 2 m&ms, COVID-19 and a 5-year-old
"""
EMOJI = """
We won 🎉 | We won
Great 👍🏽! | Great!
Happy birthday🎂Ana | Happy birthday Ana
👨\u200d👩\u200d👧 in 🇫🇷 at last ❤\ufe0f :) | in at last
the 7♥ | the 7 of hearts
🎉🎉
"""
ROWS = [
    row.split(" | ")
    for table in (SUMS, NUMERALS, ABBREVIATIONS, DATES, MEASURES, EMOJI)
    for row in table.strip().splitlines()
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: ascii(row[0]))
def test_it_is_said_as_people_say_it(row):
    assert pronounceable(row[0]) == row[-1]
    assert pronounceable(row[-1]) == row[-1]  # a line passes through whole, and again piece by piece


def phonemes(text):
    """eSpeak's, which Piper uses too."""
    command = [needs.program("espeak-ng"), "-v", "en-us", "-q", "-x", "--stdin"]
    sounds = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout
    return re.sub("[',_]", "", sounds)


def test_the_engines_are_left_nothing_to_spell_out():
    tens, ones = ["", "X", "XX", "XXX"], ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
    numerals = [f"the {ten}{one} one" for ten in tens for one in ones]
    lines = [row[0] for row in ROWS if row[0] != "🎉🎉"] + numerals + [line.lower() for line in numerals]
    written = phonemes("\n".join(lines))
    said = phonemes("\n".join(piece for line in lines for piece in sentences(line)))
    for word in ("roUm@n", "d0t", "slaS", "p0p3"):  # roman, dot, slash, popper
        assert word in written
        assert word not in said
    assert "p0p3" in phonemes(sentences("🎉")[0])


SCRAPS = sorted({scrap for row in ROWS for scrap in re.findall(r"\w+|\W", row[0])})


@settings(max_examples=400)
@given(st.lists(st.sampled_from(SCRAPS) | st.sampled_from([*" .,/-:$0\u0663", "9" * 15])).map("".join))
@example("V\u0130 $5 m\u0131l \u0130.e. \u0130nsp. F\u0130G. 3 1/0 0/0 00:00 $" + "9" * 5000)
def test_any_jumble_can_be_said(text):
    assert all(0 < len(piece) <= LONGEST for piece in sentences(text))
