import pytest

from tests.programs import INPUT


@pytest.fixture
def run(client):
    def ask(code, lang="python", **more):
        reply = client.post("/api/run", json={"lang": lang, "code": code, "input": INPUT, **more})
        assert reply.status_code == 200
        return reply.json

    return ask


@pytest.fixture
def loop_of(client):
    def ask(lang, code):
        reply = client.post("/api/loop", json={"lang": lang, "code": code, "input": INPUT})
        assert reply.status_code == 200
        return reply.json

    return ask
