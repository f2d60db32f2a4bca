"""Cards as real Anki renders them, in Chromium."""

import pytest

from tests.support.author import drill, price
from tests.support.browser import PHONE, card_page
from tests.support.learner import all_cards

REVIEWS = 10
ADDRESS = "http://anki.test/"  # answered by the test itself; storage needs an origin
NO_STORAGE = "Object.defineProperty(window, 'sessionStorage', {get() { throw new Error('no') }})"
FULL_STORAGE = "Storage.prototype.setItem = () => { throw new Error('full') }"
FORGETFUL_STORAGE = "Storage.prototype.setItem = () => {}"
# Like desktop Anki: put a side into the same page, and run its scripts.
SWAP = """html => {
    const area = document.getElementById("qa");
    area.replaceChildren(document.createRange().createContextualFragment(html));
}"""


class Screen:
    def __init__(self, context, reloads):
        self.page, self.reloads, self.side, self.errors = context.new_page(), reloads, "", []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.route("**/*", self._answer)
        self.page.goto(ADDRESS)

    def _answer(self, route):
        route.fulfill(content_type="text/html", body=card_page(self.side))

    def show(self, side):
        """The scene of the one variant that can be seen."""
        if self.reloads:
            self.side = side
            self.page.reload()
        else:
            self.page.evaluate(SWAP, side)
        (scene,) = self.page.locator(".scene:visible").all_text_contents()
        assert not self.errors
        return scene


@pytest.fixture
def screen(browser):
    contexts = []

    def make(reloads, before="", scripts=True):
        contexts.append(browser.new_context(viewport=PHONE, java_script_enabled=scripts))
        contexts[-1].add_init_script(before)
        return Screen(contexts[-1], reloads)

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def drills(author, collection):
    author.write(drill("one"), drill("two", pot=300)).deliver(collection)
    return all_cards(collection)


@pytest.mark.parametrize("reloads", [False, True])
def test_the_back_shows_the_variant_of_the_front(screen, drills, reloads):
    shown, seen = screen(reloads), set()
    for turn in range(REVIEWS):
        card = drills[turn % 2]
        front = shown.show(card.question())
        assert shown.show(card.answer()) == front
        seen.add(front)
    assert len(seen) > 2


def test_a_drill_does_not_show_one_variant_twice_running(screen, author, collection):
    author.write(drill("one", variants=2)).deliver(collection)
    (card,), shown = all_cards(collection), screen(reloads=False)
    sides = [shown.show(side) for _ in range(REVIEWS) for side in (card.question(), card.answer())]
    fronts = sides[::2]
    assert len(set(fronts[::2])) == len(set(fronts[1::2])) == 1
    assert fronts[0] != fronts[1]


@pytest.mark.parametrize("reloads", [False, True])
def test_drills_that_take_turns_each_show_all_before_a_repeat(screen, author, collection, reloads):
    author.write(drill("one", variants=3), drill("two", pot=300, variants=3)).deliver(collection)
    cards, shown = all_cards(collection), screen(reloads)
    sides = [side for _ in range(6) for card in cards for side in (card.question(), card.answer())]
    scenes = [shown.show(side) for side in sides]
    for fronts in (scenes[::4], scenes[2::4]):
        assert len(set(fronts[:3])) == len(set(fronts[3:])) == 3
        assert fronts[2] != fronts[3]


@pytest.mark.parametrize(
    "fault",
    [
        {"scripts": False},
        {"before": NO_STORAGE},
        {"before": FULL_STORAGE},
        {"before": FORGETFUL_STORAGE},
    ],
)
def test_without_scripts_or_storage_both_sides_show_the_first(screen, drills, fault):
    shown, card = screen(reloads=True, **fault), drills[0]
    assert len({shown.show(side) for side in (card.question(), card.answer()) * 2}) == 1


def test_a_back_ignores_the_choice_of_another_card(screen, drills):
    shown = screen(reloads=False)
    first = shown.show(drills[0].answer())
    for _ in range(4):
        shown.show(drills[1].question())
        assert shown.show(drills[0].answer()) == first


TRICKY = (
    r"<b>x</b> <img src=a.png> &amp; [sound:a.mp3] [$]x[/$] [$$]y[/$$] [latex]z[/latex] \(a\) "
    r"\[b\] {{Back}} {{c1::d}} [[type:Back]] [anki:tts lang=en_US]e[/anki:tts] <script>f()</script>"
)


def test_the_users_text_stays_text(screen, author, collection):
    typed = f"{TRICKY} \x1f\x00\x1b"
    author.write(price(typed, title=typed, notes=f"{typed}\nnext line", source=typed))
    author.deliver(collection)
    (card,), shown = all_cards(collection), screen(reloads=True)
    shown.show(card.answer())
    assert shown.page.inner_text("body").count(f"{TRICKY} \ufffd\ufffd\ufffd") == 3
    assert "\nnext line" in shown.page.inner_text(".notes")
    assert "tex2jax_ignore" in shown.page.get_attribute(".potwise", "class")

    for _ in ("live", "retired"):
        (card,) = (each for each in all_cards(collection) if each.id == card.id)
        assert not card.question_av_tags() + card.answer_av_tags()
        assert not collection._backend.extract_latex(
            text=card.answer(), svg=False, expand_clozes=True
        ).latex
        assert not collection.media.check().missing
        shown.side = card.question()
        shown.page.reload()
        assert shown.page.inner_text(".title").startswith(TRICKY)
        author.write(price("other")).deliver(collection)


@pytest.mark.parametrize("reloads", [False, True])
def test_a_front_that_is_drawn_again_keeps_its_numbers(screen, drills, reloads):
    shown, card = screen(reloads), drills[0]
    assert (
        len({shown.show(side) for side in (card.question(), card.question(), card.answer())}) == 1
    )
