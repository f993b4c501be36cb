"""Reading and moving the board of the play page."""

from playwright.sync_api import expect

from tests.oracles import describe_pegs, textbook_moves

SOLUTION = [(source, target) for _, source, target in textbook_moves(3)]


def expect_pegs(page, pegs):
    expect(page.locator(".board canvas")).to_have_attribute("aria-label", describe_pegs(pegs))


def expect_score(page, made, fewest, left):
    expect(page.locator(".score dd")).to_have_text([f"{n:,}" for n in (made, fewest, left)])


def on_peg(page, peg, down=0.3):
    box = page.locator(".board-peg").nth(peg - 1).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] * down


def drag(page, source, target, down=0.3):
    page.mouse.move(*on_peg(page, source, down))
    page.mouse.down()
    page.mouse.move(*on_peg(page, target, down), steps=3)
    page.mouse.up()
