"""Reading the slides of a lecture."""

from tests.oracles import describe_pegs, simulate, textbook_moves, tower

SLIDE = ".slide:visible"
TOWERS = ".lesson-figure canvas.towers"


def headings(page):
    return page.locator(".slide h2").all_text_contents()


def after_moves(discs, made):
    return describe_pegs(simulate(tower(discs, 1), list(textbook_moves(discs))[:made]))


def wait_until_fetched(page):
    """From then on, the lecture needs no server."""
    page.wait_for_function("() => performance.getEntriesByName('fetched-ahead').length")
