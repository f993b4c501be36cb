"""What the titles and prompts before a run say about its puzzle.

They hold other numbers too: totals, limits, dates and the number of the exercise. So only wording
that plainly announces this run counts, and two announcements that differ count as none. A number
in any other wording is only a *hint*: it can raise a question, but never fails a program.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from webapp.checker.reading.cues import DISC, FROM, VIA, any_of, direction, pattern
from webapp.checker.reading.pegs import PegNames
from webapp.checker.reading.phrases import tidy
from webapp.limits import MAX_DISCS

TITLE_LINES = 12
_MOST_PRINTABLE = 25  # A title with more discs is telling the legend.
_TOTALS = {str(2**discs - 1) for discs in range(3, _MOST_PRINTABLE)}

_HOW_MANY = any_of(
    r"number numbers no num many count total amount enter input n[uú]mero nombre combien anzahl"
    r" viele hoeveel aantal cantidad cu[aá]ntos quantidade quant[io]?s? количество число сколько"
    r" jumlah số antal\w? liczb\w počet broj num[aă]r\w* кількість αριθμ\w+ sayı\w* száma määrä",
    "عدد 数 數 수",
)
_HEIGHT = any_of(r"height tall \w*höhe altura hauteur высот\w", "层数 層數 段数")
_MOVING = any_of(r"moved? moving solved? solving transfer\w* mover mueve déplacer bewege sposta")
_WITH = any_of("with for of has using hanoi are con com avec pour mit für para de met для с из")
_START = r"(?:^|(?<!\d)(?<!\d )[,;|(\[*=-]|## )\s?"
_ALONE = r"(?= *(?:$|[.,;:|)*=-](?![\d>]| \d)|\w+ ?[:=] ?\d))"

_REST = r"(?! ?move[sd])[^\d\n:=?]{0,30}"  # Of a prompt, unless it turns out to count moves.

_PROMPT = pattern(
    rf"(?:{_HOW_MANY}[ ._]*(?:\w{{1,3}}[ _]){{0,2}}(?:ال)?(?:{DISC}|levels|layers){_REST}"
    rf"|(?:{_START}|{_WITH} )(?:{DISC}(?<![ck])|n(?= ?[:=]))"
    rf"|{DISC}[ 的の의]{{0,2}}[个個枚]?{_HOW_MANY}{_REST}|{_HEIGHT}{_REST}"
    rf"|{_HOW_MANY} (?:\w+ ){{0,3}}n) ?(?:(?:-*>|[:=?\n]) ?)+\s*(?!^\d+[.)] \w)(\d\d?){_ALONE}"
)
_COUNT = rf"(\d{{1,2}})[ -]?[个個枚개]? ?(?:{DISC}|levels|layers)"
_TITLE = pattern(
    rf"(?:{_START}|: |(?:{_WITH}|{_MOVING}) (?:all |the |a )?"
    rf"|(?<=[一-鿿])(?<!第)(?=\d+[个個枚])){_COUNT}"
)
_ASIDE = pattern(r" ?[(\[][^()\n]*[)\]](?= ?[:?])")  # Such as "(1 to 20)" in a prompt.
_LIMIT = any_of(r"max\w* limit\w* most least than up")
_STEP = r"^\W*step \d.*"  # Of a plan, which speaks of part of the tower.
_CHATTER = any_of(
    r"only default example e\.g if legend monks then numbered labell?ed named called rules? top"
    r" smallest largest n-1 or(?!.*\bto\s(?:quit|exit|end|stop))"
)
_OTHER_TALK = pattern(f"{_LIMIT}|{_STEP}|{_CHATTER}")
_EXERCISE = any_of("problems? exercise question chapter week lab homework assignment choice option")
_PEG = "(?:peg|rod|tower|pole)"
# Numbers that are plainly something else: labels, pegs, limits, ranges, dates, powers and totals.
_NO_HINT = pattern(
    rf"(?:\d+ \w+ )?{_EXERCISE}\W{{0,3}}\d*(?: to \d+)?|\d+ ?{_PEG}s\b|tower ?\d ?[:=]"
    rf"|^.*\b20\d\d\b.*|(?<!\()\[\d+\]|\(\d+\)>|{DISC}: (?:\d+ )+1$"
    r"|^\d+[.)] |\d+ ?to (?:\w+ )?\d+|\d+(?:(?:[.:/^-]|\*\*)\d+)+|\d+[%^*]"
    r"|(?:peg|rod|pole) ?\d\b(?! to)|(?:move[sd]|steps)[ :=]{0,3}3$|\d+ (?:moves|steps)"
    rf"|{_LIMIT}[^\d\n]{{0,30}}\d+|{_STEP}"
)
# Of a list, only the first number.
_HINT = pattern(rf"(?:(?<![\da-z#])|(?<=[a-z])(?=\d(?:$|{DISC})))(\d\d?)(?!\d)(?:,? ?\d+)*")
_WORDS = "two three four five six seven eight nine ten"
_DIGITS = {word: str(number) for number, word in enumerate(_WORDS.split(), 2)}
_IN_WORDS = pattern(rf"\b(?a:{'|'.join(_DIGITS)})(?=[ -]{DISC}|,|$)")
_TASK = pattern(rf"(?:.*?{_COUNT}|.*?{_MOVING})(.*)")
_ROUTE_OPENS = pattern(rf"(?:{FROM.pattern}) ?(?:\w+ ){{0,2}}\W?$")


@dataclass(frozen=True)
class Title:
    discs: int | None = None
    source: int | None = None
    target: int | None = None
    hints: frozenset[int] = frozenset()


def read_title(above: list[str], trace: str, below: list[str], pegs: PegNames, moves: int) -> Title:
    """`trace` is a trace's first line. The lines `below` the moves may say "Solved 4 discs"."""
    asked = ((line, _ASIDE.sub("", line)) for line in map(_plain, above[-TITLE_LINES:]))
    shown = [bare if _PROMPT.search(f"{bare}\n1") else line for line, bare in asked]
    lines = [line for line in shown if not _OTHER_TALK.search(line)]
    text = "\n".join(lines)
    routes = {*_routes(line, pegs) for line in lines}
    typed = set(map(int, _PROMPT.findall(text)))
    titled = {int(count) for count in _TITLE.findall(text) if 1 < int(count) <= _MOST_PRINTABLE}
    if len(routes) > 1:  # A plan of the recursion, which speaks of smaller towers.
        routes, titled = set(), set()
    discs = _only({count for count in typed if 1 <= count <= MAX_DISCS} or titled)
    source, target = routes.pop() if routes else (None, _only(_goals(text, pegs)))
    if discs == moves > 1 and pattern(rf"^(?:.*\b(?:moves|steps)\b.*\D)?{moves}$").search(text):
        discs = None  # It may be the total of moves.
    said = "\n".join(s for s in map(_plain, below) if not ("?" in s or _OTHER_TALK.search(s)))
    closed = _only({int(count) for count in _TITLE.findall(said) if 0 < int(count) <= MAX_DISCS})
    return Title(discs or closed, source, target, _hints("\n".join(shown), trace, said, moves))


def _hints(opening: str, trace: str, closing: str, moves: int) -> frozenset[int]:
    """Among times, totals and traces, only a number that is one too many can be the count."""
    untotalled = re.sub(rf"(?<![\[\d]){moves}(?!,? ?\d)", "", closing)
    texts = (_NO_HINT.sub(" ", text) for text in (opening, f"{trace}\n{untotalled}"))
    before, after = ({*map(int, _HINT.findall(text))} for text in texts)
    size, totals = moves.bit_length(), _TOTALS & {*opening.split("\n"), *closing.split()}
    found = {*before, *map(int, _PROMPT.findall(closing))} - {moves if moves > 3 else 0}
    found |= (after & {size + 1}) | {int(total).bit_length() for total in totals}
    return frozenset(count for count in found if 1 < count < size + 4)


def _plain(line: str) -> str:
    return _IN_WORDS.sub(lambda word: _DIGITS[word[0].lower()], " ".join(tidy(line).split()))


def _only(numbers: set[int]) -> int | None:
    return min(numbers) if len(numbers) == 1 else None


def _any_peg(pegs: PegNames) -> str:
    names = "|".join(map(re.escape, pegs.names))
    return rf"(?<![A-Za-z\d])(?-i:({names}))(?![A-Za-z\d])"


def _routes(line: str, pegs: PegNames) -> Iterator[tuple[int, int]]:
    """As in "Moving 3 discs from A to C", but not in "Pegs A to C" or "Problems 1 to 3"."""
    task = _TASK.match(line)
    rest = re.sub(rf"(?:{VIA.pattern}) (?:\w+ )?{_any_peg(pegs)}", "", task[2]) if task else ""
    for one, two in pairwise(re.finditer(_any_peg(pegs), rest)):
        before, between = rest[: one.start()], rest[one.end() : two.start()]
        bare = not (one[0].isdecimal() or before.strip(" ,:(-"))
        opens = (bare or _ROUTE_OPENS.search(before)) and len(between.split()) <= 5
        if opens and one[0] != two[0] and direction("", between, "") > 0:
            yield pegs.chosen(one[0]), pegs.chosen(two[0])


def _goals(text: str, pegs: PegNames) -> set[int]:
    """As in "Target peg: C" or "Move all the discs to C"."""
    label = rf"\b(?:target|destination|goal)(?: {_PEG})? ?[:=]|{_MOVING}.{{0,12}}{DISC} to"
    found = pattern(rf"(?:{label}) ?(?:{_PEG} )?{_any_peg(pegs)}{_ALONE}").findall(text)
    # "Target: 3" may as well count discs or moves.
    return {pegs.chosen(name) for name in found if not name.isdecimal()}
