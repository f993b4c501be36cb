"""Ways in which Hanoi programs print their moves, and a printer for them."""

from dataclasses import dataclass

from tests.oracles import tower

LETTERS, DIGITS = ("A", "B", "C"), ("1", "2", "3")
SIDES = ("left", "middle", "right")


@dataclass(frozen=True)
class Form:
    """In `move`, {s} and {t} are the pegs, {v} the third, {d} the disc and {i} the counter."""

    move: str
    pegs: tuple = LETTERS
    between: str = "\n"
    before: str = ""
    after: str = ""
    base: str | None = None
    """How the smallest disc's moves are printed, if differently."""
    fewest: int = 1
    """With fewer discs than this, there is too little to tell the pegs from other words."""

    def pieces(self, moves, discs):
        pegs = tower(discs, moves[0][1])
        for number, (disc, source, target) in enumerate(moves, 1):
            if pegs[source - 1]:
                pegs[target - 1].append(pegs[source - 1].pop())
            template = self.base if disc == 1 and self.base else self.move
            yield template.format(
                s=self.pegs[source - 1],
                t=self.pegs[target - 1],
                v=self.pegs[(5 - source - target) % 3],
                d=disc,
                zero=disc - 1,
                down=discs + 1 - disc,
                i=number,
                ith=f"{number}{ordinal(number)}",
                left=len(moves) - number,
                indent="  " * (discs - disc),
                p=pegs,
                row=[" ".join(map(str, peg)) for peg in pegs],
                art=drawing(pegs, discs),
                columns="\n".join(
                    " ".join(str(peg[level]) if level < len(peg) else "." for peg in pegs)
                    for level in range(discs)[::-1]
                ),
                size=("small", "medium", "large", "huge", "giant", "vast", "epic")[(disc - 1) % 7],
            )

    def print(self, moves, discs):
        totals = {"n": discs, "total": len(moves)}
        body = self.between.join(self.pieces(moves, discs))
        return self.before.format(**totals) + body + self.after.format(**totals)

    def line_of(self, move, moves, discs):
        """For forms whose move comes first in its piece."""
        earlier = list(self.pieces(moves, discs))[: move - 1]
        return 1 + (self.before + "".join(piece + self.between for piece in earlier)).count("\n")


def ordinal(number):
    return (
        "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )


def drawing(pegs, discs):
    def disc(peg, level):
        return ("=" * (2 * peg[level] + 1) if level < len(peg) else "|").center(2 * discs + 3)

    return "\n".join("".join(disc(peg, level) for peg in pegs) for level in range(discs)[::-1])


FORMS = {
    "arrow": Form("{s} -> {t}", DIGITS),
    "arrow after a prompt": Form("{s} -> {t}", DIGITS, before="How many discs? "),
    "prompt that ends with discs": Form(
        "{s} -> {t}", DIGITS, before="Give the number of discs. ", fewest=2
    ),
    "prompt with a range": Form("{s} -> {t}", DIGITS, before="Discs (1-20): ", fewest=2),
    "prompt, and a slip in one wording": Form(
        "move disk from {s} to {t}", before="how many:", base="move disk form {s} to {t}", fewest=2
    ),
    "too for to": Form("Move upper disk from peg {s} too peg {t}", fewest=2),
    "a letter that labels the disc": Form(
        "from position n:{d} of {s} to {t}", ("a", "b", "c"), fewest=2
    ),
    "names run into words, on one line": Form("Move top disk from{s} to {t}", SIDES, "", fewest=2),
    "no line end after the base case": Form(
        "move peg {d} from {s} to {t}\n",
        ("S", "T", "D"),
        "",
        base="move peg 1 from {s} to {t} ",
        fewest=2,
    ),
    "count, then pairs": Form("{s} {t}", DIGITS, before="{total}\n"),
    "pegs from zero": Form("{s} ==> {t}", ("0", "1", "2")),
    "sentence": Form("Move disk {d} from rod {s} to rod {t}"),
    "sentence of numbers": Form("Move disk {d} from peg {s} to peg {t}.", DIGITS),
    "counter": Form("Step {i}: disc {d}, {s} to {t}", DIGITS),
    "padded counter": Form("{i:4}. {d:3} {s:>3} {t:>3}", DIGITS, fewest=2),
    "zero-padded counter": Form("[{i:05}] {s} => {t}"),
    "counter last": Form("move from peg {s} -> peg {t} : #{i}", DIGITS),
    "countdown": Form("{s} to {t} ({left} to go)"),
    "ordinals": Form("{ith} move: {s} -> {t}"),
    "bare triple": Form("{d} {s} {t}", DIGITS),
    "disc last": Form("{s} {t} {d}", DIGITS, fewest=2),
    "disc between": Form("{s} --{d}--> {t}", DIGITS),
    "disc after its peg": Form("({s}): {d} => {t};"),
    "discs from zero": Form("disc {zero}: {s} -> {t}"),
    "discs from the largest": Form("disc {down}: {s} -> {t}"),
    "discs by word": Form("Move the {size} disc from {s} to {t}", fewest=2),
    "one disc at a time": Form("Move 1 disk from {s} to {t}", DIGITS),
    "article": Form("Lift a disc from {s} to {t}", ("a", "b", "c")),
    "sides": Form("Move disc from {s} to {t}", SIDES),
    "mixed case": Form("From {s} to {t}", ("Left", "MIDDLE", "right")),
    "roles": Form("Move disk {d} from {s} to {t}", ("Source", "Auxiliary", "Destination")),
    "initials": Form("Move disk {d} from {s} to {t}", ("S", "A", "D"), fewest=2),
    "people": Form("{s} hands one to {t}", ("Ana", "Bo", "Cyrus"), fewest=2),
    "several words": Form(
        "Disc {d} goes from {s} to {t}", ("the old oak", "a birch", "the tall dark pine"), fewest=2
    ),
    "names with letters": Form(
        "Scheibe von {s} nach {t}", ("A - Anfang", "B - Ablage", "C - Ende"), fewest=2
    ),
    "glued names": Form("move {d} from {s} to {t}", ("towerA", "towerB", "towerC")),
    "glued numbers": Form("move disk {d} from {s} to {t}", ("tower1", "tower2", "tower3")),
    "small letters inside words": Form("Move disk from{s}to{t}", ("a", "b", "c"), fewest=2),
    "a capital inside a word": Form("move disc {d} from {s} to {t}", between="", fewest=2),
    "a slip in one wording, after a prompt": Form(
        "Movingh disk from {s} to {t}", base="Moving disk from {s} to {t}", before="n: ", fewest=3
    ),
    "missing spaces": Form("Disk{d}from{s}to{t}"),
    "no spaces at all": Form("Movefrom{s}to{t}", SIDES, fewest=2),
    "pictures for names": Form("{s} → {t}", ("🍎", "🍐", "🍋"), fewest=2),
    "Polish": Form("Przenieś {s} do {t}", DIGITS, fewest=2),
    "quoted": Form("\"Move {d} from '{s}' to '{t}'\""),
    "target first": Form("Put disc {d} on {t}, taking it from {s}"),
    "target first, briefly": Form("to {t} from {s}", DIGITS),
    "left arrow": Form("{t} <- {s}"),
    "assignment": Form("{t} := {s}"),
    "assignments with labels": Form("from := {s}, to := {t}"),
    "third peg named": Form("Move disk {d} from {s} to {t} using {v}"),
    "third peg between": Form("from {s} via {v} to {t}", DIGITS, fewest=2),
    "base case differs": Form(
        "Move disk {d} from rod {s} to rod {t}", base="Move disk 1 from {s} to {t}"
    ),
    "base case names no disc": Form(
        "Move disc {d} from {s} to {t}", DIGITS, base="Move the top disc from {s} to {t}"
    ),
    "base case differs, after a prompt": Form(
        "disc {d}: {s} --> {t}", base="{s} -> {t}", before="Enter n: "
    ),
    "Spanish": Form("Mover el disco {d} de {s} a {t}"),
    "French": Form("Déplacer le disque {d} de la tour {s} à la tour {t}", DIGITS),
    "Portuguese": Form("Mova o disco {d} de {s} para {t}", ("origem", "auxiliar", "destino")),
    "German": Form("Lege Scheibe {d} von Turm {s} auf Turm {t}.", ("a", "b", "c")),
    "Russian": Form("Переложить диск {d} с {s} на {t}", DIGITS),
    "Russian sides": Form("Диск с {s} на {t}", ("левого", "среднего", "правого"), fewest=2),
    "Turkish": Form("{d}. diski {s} çubuğundan {t} çubuğuna taşı", fewest=2),
    "Chinese": Form("第{i}步：将{d}号盘子从{s}移到{t}"),
    "Chinese names": Form("从{s}移动到{t}", ("起始柱", "辅助柱", "目标柱"), fewest=2),
    "Japanese": Form("{i} 手目：円盤 {d} を {s} から {t} へ", DIGITS),
    "Japanese, target first": Form("{t} に {s} から移す"),
    "Korean": Form("원반 {d}을 {s}에서 {t}로 옮김"),
    "Arabic": Form("انقل القرص {d} من {s} إلى {t}"),
    "full width": Form("{s}　→　{t}", ("Ａ", "Ｂ", "Ｃ")),
    "colours": Form("\x1b[1;32mdisc {d}\x1b[0m: \x1b[33m{s}\x1b[0m -> \x1b[33m{t}\x1b[0m"),
    "indented": Form("{indent}move {d}: {s} -> {t}"),
    "blank lines": Form("  {s} ⟶ {t} ", DIGITS, between="\r\n\r\n", before="\ufeff"),
    "spreadsheet": Form("{i};{d};{s};{t}", DIGITS, before="step;disc;from;to\n", fewest=2),
    "decimals": Form("{i}.0,{d}.0,{s}.0,{t}.0", DIGITS, fewest=2),
    "download": Form("{s},{t}", DIGITS, between="\r\n", before="from,to\r\n"),
    "heading puts the target first": Form("{t}\t{s}", DIGITS, before="To\tFrom\n"),
    "boxed table": Form(
        "| {i:>3} | {d} | {s} | {t} |", before="| # | disc | from | to |\n", fewest=2
    ),
    "objects": Form(
        '  {{"disc": {d}, "from": "{s}", "to": "{t}"}}', between=",\n", before="[\n", after="\n]"
    ),
    "call-like moves": Form("move({s}, {t})", ("a", "b", "c"), fewest=2),
    "title and total": Form(
        "ring {d}: {s} to {t}",
        before="Moving {n} rings, A to C\n\n",
        after="\n\n{total} moves\n",
    ),
    "title like a move": Form(
        "Move disk {d} from {s} to {t}", before="Move {n} disks from A to C:\n", fewest=2
    ),
    "console session": Form(
        "Move disk {d} from {s} to {t}",
        before="$ gcc hanoi.c -o hanoi\n$ ./hanoi\nEnter the number of disks: {n}\n",
        after="\nProcess returned 0 (0x0)   execution time : 1.204 s\nPress any key to continue.",
    ),
    "total shares the last line": Form(
        "\nMove {s} to {t}", between="", after="Total: {total}", fewest=2
    ),
    "list of tuples": Form("('{s}', '{t}')", between=", ", before="[", after="]"),
    "nested lists": Form("[{s},{t}]", DIGITS, between=",", before="[", after="]"),
    "list of triples": Form("({d} {s} {t})", between=" ", before="(", after=")"),
    "pairs run together": Form("{s}{t}", between=" "),
    "digits run together": Form("{s}{t}", DIGITS, fewest=2),
    "arrows on a line": Form("{s} -> {t}", between=" ", before="Moves: "),
    "arrows with commas": Form("{s}->{t}", DIGITS, between=", "),
    "no newline": Form("{s} -> {t}", DIGITS, between="", fewest=2),
    "sentences with no newline": Form("Move disk {d} from {s} to {t}", between="", fewest=2),
    "numbers on a line": Form("{s} {t}", DIGITS, between=" ", fewest=2),
    "words on a line": Form("{s} to {t}", SIDES, between="; "),
    "two lines a move": Form("Take from {s}\nPut on {t}", fewest=2),
    "three labelled lines": Form("Disc: {d}\nSource: {s}\nTarget: {t}", fewest=2),
    "a disc on both lines": Form("Lift disc {d} from {s}\nDrop disc {d} on {t}", fewest=2),
    "a list of blocks": Form("- step: {i}\n  from: {s}\n  to: {t}", before="moves:\n", fewest=2),
    "labels that are peg names": Form("n={d} src={s} aux={v} dst={t}", fewest=2),
    "heading among numbers": Form(
        "| {i} | {s} | {t} | {d} |", DIGITS, before="| # | from | to | disc |\n|---|\n"
    ),
    "keywords on a line": Form(
        "Move(disk={d}, src='{s}', dst='{t}')", between=", ", before="[", after="]", fewest=3
    ),
    "atoms on a line": Form("{{:{s}, :{t}}}", ("a", "b", "c"), between=", ", fewest=2),
    "count and pairs on a line": Form("{s} {t}", DIGITS, between=" ", before="{total} ", fewest=3),
    "digit in a label": Form("case2 n={d} from {s} to {t}", base="case1 n=1 from {s} to {t}"),
    "only the pegs": Form("{p[0]} {p[1]} {p[2]}", fewest=2),
    "only named pegs": Form("A={p[0]} B={p[1]} C={p[2]}", fewest=2),
    "only pegs, with arrows": Form("Peg 1 -> {p[0]}\nPeg 2 -> {p[1]}\nPeg 3 -> {p[2]}", fewest=2),
    "only drawings": Form("{art}\n", fewest=2),
    "only drawings on a base": Form("Step {i}\n{art}\n#########\n A  B  C", fewest=2),
    "only columns": Form("{columns}\nA B C\n", before="How many discs?\n{n}\n", fewest=2),
    "only pegs between bars": Form("| {row[0]} | {row[1]} | {row[2]} |", fewest=2),
    "only pegs parted by bars": Form("{row[0]} | {row[1]} | {row[2]}", fewest=2),
    "only pegs ended by bars": Form("{row[0]}|{row[1]}|{row[2]}|", fewest=2),
    "only bare rows": Form("| {row[0]}\n| {row[1]}\n| {row[2]}\n", fewest=2),
    "only bracketed names": Form(
        "[Rod 0]: {row[0]}\n[Rod 1]: {row[1]}\n[Rod 2]: {row[2]}", fewest=2
    ),
    "ordinal discs, and a base case": Form(
        "把第{d}个圆盘从{s}移到{t}", base="把第1个圆盘{s}移到{t}", fewest=2
    ),
    "only pegs, named for roles": Form(
        "Source: {row[0]}\nSpare: {row[1]}\nTarget: {row[2]}\n", fewest=2
    ),
    "rows beside": Form("{s} -> {t}  A: {row[0]} B: {row[1]} C: {row[2]}", fewest=2),
    "letters run together": Form("{s} to {t}", between="", fewest=2),
    "foreign words run together": Form("Anneau {d} de{s}vers{t}", fewest=2),
    "base case loses a space": Form(
        "Ring {d} from rod {s} to rod {t}", base="Ring 1 from rod {s} to rod{t}", fewest=3
    ),
    "disc between arrows": Form("{s}->{d}->{t}", DIGITS, before="Discs: ", fewest=3),
    "only rows of pegs": Form("Step {i}\nA: {row[0]}\nB: {row[1]}\nC: {row[2]}", fewest=2),
    "between two rules": Form("{s} -> {t}", before="------\n", after="\n------\nTotal: {total}"),
    "between two menus": Form(
        "{s} -> {t}", before="1. Solve\n2. Quit\n", after="\n1. Solve\n2. Quit"
    ),
    "lists between": Form("Move {d} from {s} to {t}\nA: {p[0]}\nB: {p[1]}\nC: {p[2]}\n"),
    "rows between": Form("{s} -> {t}\n1: {row[0]}\n2: {row[1]}\n3: {row[2]}\n-----", DIGITS),
    "one state line between": Form("{s} -> {t}\n{p[0]} {p[1]} {p[2]}", DIGITS),
    "named state line between": Form("{s} to {t}\nA={p[0]} B={p[1]} C={p[2]}"),
    "state beside": Form("{s} -> {t}   {p[0]} {p[1]} {p[2]}", fewest=2),
    "drawings between": Form("Move {i}: {s} -> {t}\n{art}\n   A    B    C\n"),
}
