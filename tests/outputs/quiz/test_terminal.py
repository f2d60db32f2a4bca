import io
import os
import re
import signal
import subprocess
import sys

import pytest


@pytest.fixture
def quiz(potwise, monkeypatch):
    def run(typed, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
        return potwise("quiz", *arguments)

    return run


def row(run, topic):
    """A line of the summary, without its time."""
    line = re.findall(rf"^ *{topic}  .*", run.out.split("Summary")[1], re.MULTILINE)[0]
    return [cell for cell in re.split(r" {2,}", line.strip())[1:] if not cell.endswith(" s")]


def test_every_way_to_type_a_quarter_is_right(quiz, one_spot):
    run = quiz(b"25\n25%\n1/4\n3:1\n0,25", one_spot("pot: 100, bet: 50"), "--count", 5)
    assert run.code == 0
    assert row(run, "Pot odds") == ["5/5 (100%)", "–", "–"]


def test_an_unreadable_answer_is_asked_again_and_not_counted(quiz, one_spot):
    run = quiz(b"\nfold\n\xff\x1b[2J\n25\n", one_spot("pot: 100, bet: 50"), "--count", 1)
    assert run.out.count("Cannot read") == 2
    assert "\x1b" not in run.out
    assert "1 of 1 right" in run.out


def test_a_miss_shows_the_steps_and_which_way_it_was_off(quiz, one_spot):
    run = quiz(b"33\n40\n10\n?\n", one_spot("pot: 100, bet: 50"))
    assert "Too high. You said 33%. Accepted: 24% to 26%." in run.out
    assert "Skipped. Accepted: 24% to 26%." in run.out
    assert run.out.count("  1. ") == 4
    assert row(run, "Pot odds") == ["0/4 (0%)", "2 high, 1 low", "–"]


def test_wrong_decisions_are_priced_in_pots(quiz, two_topics):
    run = quiz(b"c\nfold\nCALL\nq\nc\n", two_topics, "--topic", "hard")
    assert "That costs 0.3 pots." in run.out
    assert row(run, "Hard calls") == ["1/3 (33%)", "–", "0.6 pots"]


@pytest.mark.parametrize(
    "fields",
    [
        "kind: pot-odds, pot: 100, bet: 300, hero: 7c2d, villain: AA",
        "kind: pot-odds, pot: 400, call: 300, hero: 7c2d, villain: AA",
        "kind: hand, blinds: 1/2, table: 2, stacks: 350, seat: BB, hero: 7c2d, villains: {BTN: AA},"
        " preflop: 'BTN raises to 50, BB calls', flop: 'check, check', turn: 'check, check',"
        " river: 'BB checks, BTN bets 300'",
    ],
)
def test_every_kind_prices_a_miss_in_the_pot_before_the_bet(quiz, write_spec, fields):
    """A dead hand calls 300 into 100."""
    spec = write_spec(f"deck: Quiz\nscenarios: [{{id: a, board: Kh 9s 4d Js 3h, {fields}}}]")
    run = quiz(b"call\n", spec, "--count", 1)
    assert "That costs 3 pots." in run.out, run.err


def test_moves_keep_their_order_and_keys(quiz, two_topics):
    assert "[f] fold   [c] call" in quiz(b"q\n", two_topics, "--topic", "hard").out


def test_an_ambiguous_figure_is_asked_again(quiz, one_spot):
    run = quiz(b"-3.000\n-3000\n", one_spot("pot: 10000, bet: 5000, equity: 10%, ask: [ev]"))
    assert "Type 3000 or 3." in run.out
    assert "1 of 1 right" in run.out


def test_a_loss_needs_its_sign(quiz, one_spot):
    run = quiz(b"-30\n-$30\n30\n", one_spot("pot: 100, bet: 50, equity: 10%, ask: [ev]"))
    assert row(run, "Pot odds") == ["2/3 (67%)", "1 high", "–"]


def test_the_seed_decides_the_questions(quiz, varied):
    def asked(seed):
        return re.findall(r"The pot is .*", quiz(b"?\n" * 8, varied, "--seed", seed).out)

    assert asked(0) == asked(0) != asked(1)


def test_an_unknown_topic_lists_those_of_the_quiz(quiz, two_topics):
    run = quiz(b"", two_topics, "--topic", "combos")
    assert (run.code, run.out) == (2, "")
    assert "unknown topic 'combos'. Choose from: Pot odds, Hard calls." in run.err


@pytest.mark.parametrize(
    ("fields", "arguments", "message"),
    [
        ("ask: [rule]", [], "no question"),
        ("pot: 100, bet: 50, outputs: [anki]", [], "no question"),
        ("pot: 100, bet: lots", [], "'lots'"),
        ("pot: 100, bet: 50, ask: [ev]", [], "no 'ev'"),
        ("pot: 100, bet: 50", ["--count", 0], "--count"),
    ],
)
def test_bad_input_exits_2_before_any_question(quiz, one_spot, fields, arguments, message):
    run = quiz(b"25\n", one_spot(fields), *arguments)
    assert (run.code, run.out) == (2, "")
    assert message in run.err


def test_no_input_at_all(quiz, two_topics):
    run = quiz(b"", two_topics)
    assert run.code == 0
    assert "No question was answered." in run.out


def test_titles_are_not_markup(quiz, one_spot):
    run = quiz(b"25\n", one_spot("pot: 100, bet: 50, topic: '[/red] :smile:'"))
    assert run.out.count("[/red] :smile:") == 3


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_gets_colour_a_pause_after_a_miss_and_a_summary_on_ctrl_c(one_spot):
    spec = one_spot("pot: 100, bet: 50, hero: AhKh, villain: QsQd, board: 2h 7h 9c 3s")
    ours, theirs = os.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "potwise", "quiz", spec],
        stdin=theirs,
        stdout=theirs,
        env=os.environ | {"TERM": "xterm-256color", "NO_COLOR": "", "PYTHONUTF8": "1"},
    ) as process:
        os.close(theirs)

        def read_to(ending):
            shown = b""
            while ending not in shown:
                shown += os.read(ours, 4096)
            return shown.decode(errors="replace")

        try:
            assert re.search(r"\x1b\[[\d;]+mA♥", read_to(b"> "))
            os.write(ours, b"f\n")  # 15 outs of 44 beat the 25% that the call needs
            assert "2/20" not in read_to(b"Enter to go on")
            process.send_signal(signal.SIGINT)
            os.write(ours, b"\n")  # Python sees a signal from just before a read only after it
            assert "Summary: 0 of 1 right" in read_to(b"added up")
            assert process.wait() == 0
        finally:
            process.kill()
            os.close(ours)
