import pytest

from tests.support.phone_quiz import NO_PAUSES


@pytest.fixture
def phone(phone):
    phone.context.add_init_script(NO_PAUSES)
    return phone


@pytest.fixture
def one_spot(write_spec):
    """Writes a file that asks one question, given the fields of a `pot-odds` scenario."""

    def write(fields):
        scenario = f"{{id: one, kind: pot-odds, {fields}}}"
        return write_spec(f"deck: Quiz\nunit: $\nscenarios: [{scenario}]")

    return write


@pytest.fixture
def two_topics(write_spec):
    """Half pot needs 25%. A call with 10% loses 0.1 × 150 − 0.9 × 50 = $30, or 0.3 pots."""
    return write_spec("""
        deck: Quiz
        unit: $
        scenarios:
          - {id: price, kind: pot-odds, pot: 100, bet: 50, ask: [rule, required_equity]}
          - {id: call, kind: pot-odds, topic: Hard calls, pot: 100, bet: 50, equity: 10%}
          - {id: hidden, kind: combos, range: AA, outputs: [anki]}
    """)


@pytest.fixture
def open_quiz(potwise, phone, tmp_path):
    """Builds and opens a file's quiz with the clock stopped. It must stay offline and quiet."""
    requests, complaints = [], []
    phone.on("request", lambda request: requests.append(request.url))
    phone.on("pageerror", complaints.append)
    phone.on("console", lambda message: complaints.append(message.text))
    phone.clock.install(time=0)
    phone.clock.pause_at(1000)

    def run(spec):
        built = potwise("build", spec, "--only", "quiz")
        assert built.code == 0, built.err
        phone.goto(next(tmp_path.glob("decks/*-quiz.html")).as_uri())
        return phone

    yield run
    assert complaints == []
    assert [url for url in requests if not url.endswith("-quiz.html") and "blob:" not in url] == []
