"""Links to Hanoi and Sierpinski as people type them, and the lists of moves to download."""

import gzip
import tracemalloc

import pytest

from tests.oracles import textbook_moves


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/hanoi/play", "/hanoi/4/play"),
        ("/hanoi/play/", "/hanoi/4/play"),
        ("/Hanoi/Play.", "/hanoi/4/play"),
        ("/hanoi/play?discs=5", "/hanoi/5/play"),
        ("/hanoi/play/6", "/hanoi/6/play"),
        ("/hanoi/compare?n=3", "/hanoi/3/compare"),
        ("/hanoi/practice", "/hanoi/4/practice"),
        ("/hanoi/trace", "/hanoi/4/trace"),
        ("/hanoi/moves.csv?disks=2", "/hanoi/2/moves.csv"),
        ("/sierpinski/compare", "/sierpinski/4/compare"),
        ("/sierpinski/trace/2", "/sierpinski/2/trace"),
    ],
)
def test_a_view_without_its_size_in_place_is_found(client, typed, meant):
    with client.get(typed, follow_redirects=True) as response:
        assert (response.status_code, response.request.path) == (200, meant)


def test_a_pegs_letter_opens_the_same_view_as_its_number(client):
    for view in ("/hanoi/3", "/hanoi/3/compare", "/hanoi/3/play"):
        scene = client.get(f"{view}?pegs=abc&from=B&to=a&format=json").json
        assert (scene["source"], scene["target"]) == (2, 1)
    assert "hanoi(3, 2, 1)" in client.get("/code/hanoi?from=B&to=a&format=json").json["code"]
    assert client.get("/hanoi/3?from=ab").status_code == 400


def test_the_table_says_which_number_each_letter_has(client):
    key = "A is 1, B is 2 and C is 3"
    lettered = client.get("/hanoi/2/trace?pegs=abc&from=B").text
    assert key in lettered
    assert "from peg 2 to peg 3" in lettered
    assert key not in client.get("/hanoi/2/trace").text


def test_every_view_keeps_the_pegs_and_their_names(client):
    links = client.get("/hanoi/5?from=2&to=1&pegs=ABC&format=json").json["nav"]["links"]["Hanoi"]
    assert [*links] == ["Watch", "Step", "Side by side", "Table", "Play"]
    assert all("from=2&to=1&pegs=abc" in link for link in links.values())


@pytest.mark.parametrize("discs", [1, 17])
@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_a_download_holds_every_move(client, discs, encoding):
    link = f"/hanoi/{discs}/moves.csv?pegs=abc"
    with client.get(link, headers={"Accept-Encoding": encoding}) as response:
        assert response.content_length == len(response.data)
        text = gzip.decompress(response.data) if encoding == "gzip" else response.data
    rows = [f"{' ABC'[source]},{' ABC'[target]}" for _, source, target in textbook_moves(discs)]
    assert text.decode().split("\r\n") == ["from,to", *rows, ""]


def test_unread_downloads_share_their_memory(client):
    tracemalloc.start()
    unread = [client.get(f"/hanoi/20/moves.csv?to={2 + each % 2}") for each in range(60)]
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 3 * unread[0].content_length
    for response in unread:
        response.close()


@pytest.mark.parametrize(
    ("link", "section", "table"),
    [
        ("/code/hanoi?", "Hanoi", "/hanoi/3/trace"),
        (
            "/sierpinski/1/compare?left=explicit-stack&",
            "Sierpinski",
            "/sierpinski/1/trace?left=explicit-stack",
        ),
    ],
)
def test_the_table_is_of_what_is_on_show(client, link, section, table):
    assert client.get(f"{link}format=json").json["nav"]["links"][section]["Table"] == table


def test_the_tables_own_links_keep_the_pegs_names(client):
    assert "/hanoi/2/trace?pegs=abc" in client.get("/hanoi/3/trace?pegs=abc").text
