import base64
import io
import re
from itertools import pairwise
from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import expect_link, press, resize
from tests.sierpinski_oracles import textbook_triangles, triangle_number

DEEP = 12_345_678_901_234_567_891


@pytest.fixture
def explore(visit):
    """Opens a link and waits until the figure can be panned and zoomed."""

    def open_link(link):
        page = visit(link)
        page.wait_for_function("() => !document.querySelector('.zoom-tools').hidden")
        return page

    return open_link


def figure(page):
    return page.locator("canvas.triangles")


def frames(page):
    return page.get_by_role("list", name="Frames").get_by_role("listitem")


def parameter(page, name):
    expect(page).to_have_url(re.compile(f"[?&]{name}="))
    return [float(part) for part in parse_qs(urlsplit(page.url).query)[name][0].split(",")]


def picture(page):
    """The canvas's own pixels, once the camera has come to rest."""
    page.evaluate("() => document.fonts.ready")
    page.wait_for_function("() => !document.querySelector('[aria-busy]')", timeout=60_000)
    encoded = figure(page).evaluate("(canvas) => canvas.toDataURL()").partition(",")[2]
    return Image.open(io.BytesIO(base64.b64decode(encoded)))


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def handle(page, corner):
    return page.get_by_role("button", name=f"Corner {corner}")


def drag(page, start, across, down):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + across, start[1] + down, steps=4)
    page.mouse.up()


@pytest.mark.parametrize(("level", "drawn"), [(3, 40), (3, 17), (6, 1093), (6, 500)])
def test_the_solid_triangles_are_those_that_the_program_has_drawn(explore, level, drawn):
    page = explore(f"/sierpinski/{level}?drawn={drawn}&follow=0&c=0.3,0.9")
    image, box = picture(page), figure(page).bounding_box()
    a, b, c = (centre(handle(page, corner)) for corner in "ABC")
    triangles = list(textbook_triangles(level))
    checked = 0
    for number, (depth, x, y, right, *_) in enumerate(triangles):
        # The letters cover whatever is near the active triangle.
        if (
            drawn < len(triangles)
            and max(abs(x - triangles[drawn][1]), abs(y - triangles[drawn][2])) < 0.2
        ):
            continue
        u, v = x + (right - x) / 3, y + (right - x) / 3
        across, down = (a[i] + u * (b[i] - a[i]) + v * (c[i] - a[i]) for i in (0, 1))
        solid = image.getpixel((across - box["x"], down - box["y"]))[3] > 235
        assert solid == (depth == level and number < drawn), number
        checked += 1
    assert checked > len(triangles) / 2


def test_the_first_picture_needs_nothing_but_the_page(page, visit):
    page.route("**/api/**", lambda route: None)
    visit(f"/sierpinski/40?drawn={DEEP}")
    expect(figure(page)).to_have_accessible_name(re.compile(f"level 40: {DEEP:,} of"))
    assert len(picture(page).getcolors(1 << 24)) > 50
    page.unroute_all(behavior="ignoreErrors")


def test_stepping_shows_the_stack_of_each_call(explore):
    page = explore("/sierpinski/2")
    expect(figure(page)).to_have_accessible_name(re.compile("13 of 13 triangles drawn"))
    expect(frames(page)).to_have_count(0)
    page.keyboard.press("Home")
    for _ in range(triangle_number(2, "BC")):
        page.keyboard.press("ArrowRight")
    expect(frames(page)).to_have_text(
        [
            "sierpinski(level=2, a=Z, b=Y, c=C)running",
            "sierpinski(level=1, a=X, b=B, c=Y)waits at line 10",
            "sierpinski(level=0, a=A, b=B, c=C)waits at line 9",
        ]
    )
    expect(page.locator(".sentence")).to_contain_text("base case")
    expect(page).to_have_url("/sierpinski/2?drawn=8")


def test_a_count_past_2_to_the_53_steps_both_ways_and_is_followed(explore):
    page = explore(f"/sierpinski/40?drawn={DEEP}")
    before = picture(page).tobytes()
    page.keyboard.press("ArrowRight")
    expect(figure(page)).to_have_accessible_name(re.compile(f"{DEEP + 1:,} of"))
    expect(page).to_have_url(f"/sierpinski/40?drawn={DEEP + 1}")
    assert picture(page).tobytes() != before
    page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(f"/sierpinski/40?drawn={DEEP}")
    expect(page.locator(".zoom-readout")).to_have_text(f"× {2**37:,}")
    expect(frames(page).first).to_be_in_viewport()


@pytest.mark.parametrize("query", ["", "?colour=corner&b=1.3,0.2", f"?drawn={DEEP}"])
def test_a_link_zoomed_to_level_40_reopens_on_the_same_picture(page, explore, query):
    page.emulate_media(reduced_motion="reduce")
    explore(f"/sierpinski/40{query}")
    page.keyboard.press("d")
    page.keyboard.press("-")
    drag(page, centre(figure(page)), 41, -23)
    before = picture(page)
    assert parameter(page, "view")[2] == 2**38
    assert len(before.getcolors(1 << 24)) > 50
    assert picture(explore(page.url)).tobytes() == before.tobytes()


def test_the_wheel_reaches_level_40_from_inside_a_hole_with_no_server(page, explore):
    explore("/sierpinski/40")
    page.route("**/api/**", lambda route: None)
    x, y = centre(figure(page))
    page.mouse.move(x + 10, y + 60)
    for _ in range(21):
        page.mouse.wheel(0, -320)
    expect(page.locator(".zoom-readout")).to_have_text(f"× {2**40:,}", timeout=30_000)
    opacities = picture(page).getchannel("A").histogram()
    assert 10_000 < opacities[255] < sum(opacities) - 10_000
    page.get_by_role("button", name="Show the whole figure").click()
    expect(page).to_have_url("/sierpinski/40")
    expect(handle(page, "A")).to_be_visible(timeout=30_000)
    page.unroute_all(behavior="ignoreErrors")


def test_dragging_at_level_40_moves_the_picture_by_just_that_much(explore):
    page = explore(f"/sierpinski/40?view={2 / 7},{1 / 7},{2**38}")
    before = picture(page).getchannel("A")
    drag(page, centre(figure(page)), 40, 20)
    after = picture(page).getchannel("A")
    old, new = before.crop((0, 0, 500, 400)), after.crop((40, 20, 540, 420))
    assert max(abs(p - q) for p, q in zip(old.tobytes(), new.tobytes(), strict=True)) < 64


def test_keys_zoom_and_pan_without_stepping(explore):
    page = explore("/sierpinski/6")
    page.keyboard.press("+")
    page.keyboard.press("+")
    expect(page.locator(".zoom-readout")).to_have_text("× 4")
    x, y, _ = parameter(page, "view")
    page.keyboard.press("Shift+ArrowLeft")
    expect(page).not_to_have_url(re.compile(f"view={x},"))
    assert parameter(page, "view")[0] < x
    assert parameter(page, "view")[1:] == [y, 4]
    assert "drawn" not in page.url
    page.keyboard.press("0")
    expect(page).to_have_url("/sierpinski/6")


@pytest.mark.browser_context_args(has_touch=True, viewport={"width": 390, "height": 844})
def test_pinching_zooms(explore):
    page = explore("/sierpinski/8")
    x, y = centre(figure(page))
    touch = page.context.new_cdp_session(page)
    for kind, gap in [("touchStart", 20), ("touchMove", 40), ("touchMove", 80)]:
        fingers = [{"x": x + side * gap, "y": y, "id": side + 1} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".zoom-readout")).to_have_text("× 4")


def test_corners_are_dragged_and_nudged_but_never_flattened(explore):
    page = explore("/sierpinski/4")
    a, c = centre(handle(page, "A")), centre(handle(page, "C"))
    page.mouse.move(*c)
    page.mouse.down()
    page.mouse.move(a[0], c[1] + 100, steps=3)
    assert centre(handle(page, "C")) == pytest.approx((a[0], c[1] + 100), abs=1)
    assert centre(handle(page, "A")) == pytest.approx(a, abs=1)
    page.mouse.move(*a, steps=8)
    page.mouse.up()
    before = picture(page).tobytes()
    expect(page).to_have_url(re.compile(r"\?c=0,0\.[01]\d*$"))
    assert picture(explore(page.url)).tobytes() == before

    handle(page, "B").press("ArrowUp")
    assert parameter(page, "b")[1] > 0
    page.get_by_role("button", name="Reset corners").click()
    expect(page).to_have_url("/sierpinski/4")


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (1024, 768)])
def test_no_corner_shares_its_place_with_a_button(explore, page, size):
    resize(page, *size)
    explore("/sierpinski/3?a=0,0.6&b=0.5,0&c=1,0.6")
    buttons = page.locator(".explorer .button")
    drag(page, centre(handle(page, "C")), 0, -300)
    expect(page).not_to_have_url(re.compile(r"c=1,0\.6$"))
    picture(page)
    expect(buttons).to_have_count(5)
    boxes = [each.bounding_box() for each in buttons.all()]
    highest = min(handle(page, corner).bounding_box()["y"] for corner in "ABC")
    assert max(box["y"] + box["height"] for box in boxes) <= highest
    boxes.sort(key=lambda box: box["x"])
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))


def test_following_can_be_turned_off_and_on(explore):
    page = explore("/sierpinski/12?drawn=5000")
    readout, follow = page.locator(".zoom-readout"), page.get_by_label("Follow")
    expect(readout).to_have_text("× 512")
    follow.uncheck()
    expect(readout).to_be_empty()
    expect(page).to_have_url("/sierpinski/12?drawn=5000&follow=0")
    follow.check()
    expect(readout).to_have_text("× 512")


def test_zooming_out_while_following_ends_on_the_whole_figure(explore):
    page = explore("/sierpinski/7?drawn=100")
    for _ in range(8):
        page.keyboard.press("-")
    expect(page).to_have_url("/sierpinski/7?drawn=100&follow=0")
    expect(page.locator(".zoom-readout")).to_be_empty()


def test_level_by_level_with_exact_figures(explore):
    page = explore("/sierpinski/40")
    area = page.locator("[data-measure=area] .exact")
    expect(area).to_have_text(f"{3**40:,} / {4**40:,}")
    expect(page.locator(".nearly")).to_have_text(["≈ 0.00001006", "≈ 11,060,000"])
    page.locator("[name=watch]").select_option("levels")
    expect(page).to_have_url("/sierpinski/40?built=0&watch=levels")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(area).to_have_text("9 / 16")
    expect(page.locator("[data-measure=perimeter] .exact")).to_have_text("9 / 4")
    expect(page.locator(".nearly")).to_have_text(["= 0.5625", "= 2.25"])
    expect(figure(page)).to_have_accessible_name(re.compile("level 2: 13 of 13"))
    page.go_back()
    expect(page.locator("[name=watch]")).to_have_value("calls")


@pytest.mark.parametrize(
    ("query", "keys", "drawn"),
    [
        ("present=1", ["PageDown"], "0"),
        ("present=1", ["PageDown"] * 3, "2"),
        ("present=1", ["PageUp", "PageDown", "PageDown"], "40"),
        ("", ["PageDown", "PageUp"], "39"),
    ],
)
def test_a_clickers_first_step_starts_a_finished_figure(explore, query, keys, drawn):
    page = explore(f"/sierpinski/3?{query}")
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("[name=counter]")).to_have_value(drawn)


def test_without_its_base_case_it_overflows_and_with_it_converges(explore):
    page = explore("/sierpinski/2?speed=64")
    page.get_by_role("button", name="Take the base case away").click()
    expect(page.get_by_text("RecursionError")).to_be_visible()
    expect(frames(page).first).to_contain_text("no room")
    expect(page.locator(".stack-height")).to_have_text("1,000 frames")
    page.get_by_role("button", name="Put the base case back").click()
    expect(page.locator(".sentence")).to_have_text("Every call has returned: 13 triangles drawn.")
    expect(page.get_by_text("RecursionError")).to_be_hidden()


@pytest.mark.parametrize(
    ("link", "scheme"),
    [
        ("0?watch=levels", "light"),
        (f"40?drawn={DEEP}", "light"),
        (f"40?drawn={DEEP}&b=2,0", "dark"),
        ("4?watch=endless&drawn=1000", "dark"),
    ],
)
def test_it_fits_the_screen_and_passes_axe(page, explore, link, scheme):
    page.emulate_media(color_scheme=scheme)
    explore(f"/sierpinski/{link}")
    overflowing = """() => [...document.querySelectorAll("html, .pane, .pane dl")]
        .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
        .map((box) => box.className || box.tagName)"""
    assert page.evaluate(overflowing) == []
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("() => document.documentElement.scrollWidth") == 360


def test_a_restart_comes_out_of_a_dive(visit):
    page = visit("/sierpinski/30?view=0.25,0.5,536870912")
    press(page, "ArrowLeft")
    expect(page).to_have_url(re.compile(r"drawn=.*view="))
    press(page, "Home")
    expect_link(page, "/sierpinski/30?drawn=0")
