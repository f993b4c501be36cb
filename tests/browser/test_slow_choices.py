"""Work that is done while a choice and its reversal are on their way is kept."""

import pytest

from tests.browser.checks import button, expect_link, press


def change_the_size_and_back(page):
    button(page, "More discs").click()
    button(page, "Fewer discs").click()


def change_the_topics_and_back(page):
    for topics in ("move", ""):
        page.locator("[name=topics]").select_option(topics)


@pytest.mark.parametrize(
    ("link", "choose", "keys", "reached"),
    [
        ("/hanoi/3/play", change_the_size_and_back, "13", "position=311&trail=2"),
        *(
            ("/hanoi/4/practice", choose, ["PageDown"], "seed=1&answers=x&question=1")
            for choose in (change_the_size_and_back, change_the_topics_and_back)
        ),
    ],
)
def test_a_late_scene_holds_what_was_done_during_the_wait(visit, link, choose, keys, reached):
    page = visit(link)
    page.evaluate("""() => {
      const [send, gate] = [fetch, new Promise((open) => window.letThrough = open)];
      window.fetch = async (url, options) => {
        if (url.includes("format=json")) await gate;
        return send(url, options);
      };
    }""")
    choose(page)
    page.evaluate("() => document.activeElement.blur()")
    press(page, *keys)
    expect_link(page, f"{link}?{reached}")
    # A page sets its title whenever it opens a scene.
    page.evaluate("() => (document.title = '', letThrough())")
    page.wait_for_function("() => document.title")
    page.reload()
    expect_link(page, f"{link}?{reached}")
