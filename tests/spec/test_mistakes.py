"""Bad input exits 2, and names the file, the line, the cause and a way to mend it."""

import pytest

from potwise.spec import limits

HEAD = "deck: D\nscenarios:\n  - id: a\n"
PRICE = "    kind: pot-odds\n    pot: 100\n"
RACE = "    kind: equity\n"

MISTAKES = [
    (PRICE + "    bett: 50\n", 6, "unknown key 'bett'. Did you mean 'bet'?"),
    (PRICE + "    bet: 5\n    Bet: 6\n", 7, "the key 'Bet' is repeated (first on line 6)"),
    (PRICE + "    bet: 5\n  - {id: A, kind: pot-odds, odds: 3}\n", 7, "the id 'A' is repeated"),
    (PRICE + "\tbet: 5\n", 6, "tab"),
    (PRICE + "    bet: -5\n", 6, "bet: '-5' is negative"),
    (PRICE + "    bet: .inf\n", 6, "not a finite number"),
    (PRICE + "    bet:\n", 6, "the value is missing"),
    (PRICE + "    bet: [1, 2]\n", 6, "Put lists under 'each'"),
    (PRICE + "    bet: 5\n    call: 5\n", 7, "'bet' and 'call' are both given"),
    (PRICE + "    call: 50%\n", 6, "a share, not an amount"),
    (PRICE, 3, "there is no bet to face"),
    (PRICE + "    bet: $5\n    stack: 9bb\n", 7, "amounts are in $ and bb"),
    (PRICE + "    bet: 5\n    ask: [decision]\n", 7, "Add 'equity', or 'hero' and 'villain'"),
    (PRICE + "    bet: 5\n    ask: [evv]\n", 7, "Did you mean 'ev'?"),
    (PRICE + "    bet: 5\n    outputs: [pdf]\n", 7, "unknown output 'pdf'"),
    (PRICE + "    each:\n      bet: [1/2, 50%]\n", 7, "twice"),
    (PRICE + "    each:\n      bet: [1,000, 2,000]\n", 7, "could be part of a number"),
    (PRICE + "    each:\n      bet:\n        - 5\n        - x\n", 9, "'x' is not"),
    (PRICE + "    each:\n      bet: []\n", 7, "the list is empty"),
    (PRICE + "    each:\n      bet: [5]\n    drill:\n      stack: [5]\n", 8, "both given"),
    (PRICE + "    bet: 5\n    each:\n      bet: [6]\n", 8, "both under 'each' and beside it"),
    (PRICE + "    bet: *nothing\n", 6, "alias"),
    (PRICE + "    bet: &a [*a]\n", 6, "inside its own anchor"),
    (PRICE + "    bet: 5\n---\ndeck: E\n", 8, "a second document"),
    (PRICE + '    title: "open\n    bet: 5\n', 6, "not valid YAML"),
    (PRICE + "    each:\n      bet: 25,50\n", 7, "one number or several"),
    (PRICE + "    drill:\n      bet: 50 100\n", 7, "one number or several"),
    (PRICE + "    each:\n      bet: {from: 1, to: 5}\n", 7, "span belongs under 'drill'"),
    (PRICE + "    bet: 50% of stack\n    drill:\n      equity: [0.3]\n", 6, "not of the stack"),
    (PRICE + "    drill:\n      bet: {from: 20bb, to: $90}\n", 7, "the span mixes units"),
    (PRICE + "    bet: 5\n    equity: 40/60\n", 7, "a split or a fraction"),
    ("    kind: combos\n    range: !KK AA\n", 5, "as a tag"),
    ("    kind: combos\n    range: 55- AA\n", 5, "'55-AA' or '55-, AA'"),
    ("    kind: outs\n    outs: 9\n    street: turn\n    board: 2h3h9c\n", 6, "is a flop"),
    ("    kind: pot-ods\n", 4, "Did you mean 'pot-odds'?"),
    ("    pot: 5\n", 3, "no kind"),
    ("    kind: combos\n    range: [50]AKs[/50]\n", 5, "Put the range in quotes"),
    ("    kind: combos\n    range: AKs: 0.5\n", 5, "put quotes round"),
    ("    kind: combos\n    range: AA, xx\n", 5, "xx"),
    ("    kind: combos\n    range: KK\n    board: KdKhKs\n", 5, "leave no combo"),
    (RACE + "    players: [AsKs, AsQd]\n", 5, "'As' is used twice"),
    (RACE + "    players: [AA, KK]\n    board: Kd Kd 3s\n", 6, "'Kd' is used twice"),
    (RACE + "    players: [AA, KK]\n    board: Kd 3s\n", 6, "2 cards"),
    (RACE + "    players: [AA, KK]\n    board: AdAhAs\n", 5, "no hand left"),
    (RACE + "    hero: AA\n    villain: KK\n    board: AdAhAs\n", 5, "hero: "),
    (RACE + "    players: [AA, AA, AA]\n", 5, "dealt"),
    (RACE + "    players: [AA]\n", 5, "2 to 10 players"),
]


@pytest.mark.parametrize(("body", "line", "message"), MISTAKES)
def test_a_mistake_is_placed_and_explained(body, line, message, potwise, write_spec, tmp_path):
    write_spec(HEAD + body)
    for command in ("check", "answers", "build"):
        run = potwise(command)
        assert (run.code, run.out) == (2, "")
        assert any(
            f"scenarios.yaml:{line}: " in said and message in said for said in run.err.splitlines()
        ), run.err
    assert [path.name for path in tmp_path.iterdir()] == ["scenarios.yaml"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ("# nothing\n", "the file is empty"),
        ("just words\n", "expected a mapping"),
        ("deck: D\n", "there are no scenarios"),
        ("scenarios: [{id: a, kind: pot-odds, odds: 3}]\n", "the deck has no name"),
        ("version: 2\ndeck: D\nscenarios: []\n", "Upgrade Potwise"),
        ("ranges: {AA: KK}\ndeck: D\n", "already means a range"),
    ],
)
def test_a_file_that_is_no_course(text, message, potwise, write_spec):
    write_spec(text)
    run = potwise("check")
    assert run.code == 2
    assert "scenarios.yaml:1: " in run.err
    assert message in run.err


@pytest.mark.parametrize(
    ("body", "doubt"),
    [
        ("kind: pot-odds, pot: 40, call: 50", "Use 'bet'"),
        ("kind: pot-odds, pot: 100, bet: 0.5", "write 50%"),
        ("kind: pot-odds, pot: 100, bet: 10bb", "are read in bb"),
        ("kind: combos, range: AKs 50%", "':50%' for a weight"),
        ("kind: vpip, each: {vpip: [1, 2, 5]}", "read as 100%"),
        ("kind: outs, outs: 9, street: flop, ask: outs", "shows its own answer"),
    ],
)
def test_a_likely_slip_gets_a_warning(body, doubt, potwise, write_spec):
    write_spec(f"deck: D\nunit: $\nscenarios:\n  - {{id: a, {body}}}\n")
    run = potwise("check")
    assert run.code == 0
    assert run.err.startswith("warning: scenarios.yaml:4: ")
    assert doubt in run.err


def test_a_missing_file(potwise):
    run = potwise("check", "absent.yaml")
    assert run.code == 2
    assert "absent.yaml: cannot read the file" in run.err


def test_all_mistakes_are_listed_at_once(potwise, write_spec):
    write_spec("""
        deck: D
        colour: red
        ranges:
          loose: A2+, zz
        scenarios:
          - id: a
            kind: pot-odds
            pot: -1
            bet: nothing
          - {id: b, kind: equity, players: [AsAh, AsKd]}
          - {id: b, kind: outs, outs: 99, street: flop}
          - {id: c, kind: combos, range: loose}
          - {id: d, kind: pot-odds, drill: {pot: {from: 9, to: 3}, bet: [5]}}
    """)
    lines = [int(said.split(":")[2]) for said in potwise("check").err.splitlines()]
    assert lines == [2, 4, 8, 9, 10, 11, 11, 13]


def alias_bomb(leaf):
    levels = [f"x-0: &a0 [{leaf}]"]
    levels += [f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 10)]
    return "\n".join(levels)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("#" * (limits.FILE_BYTES + 1), id="size"),
        pytest.param("deck: " + "[" * 100_000, id="nesting"),
        pytest.param(alias_bomb("a"), id="aliases"),
        pytest.param(f"x-a: [{'1,' * limits.VALUES}1]", id="values"),
        pytest.param(HEAD + "  - {kind: outs}\n" * (limits.SPOTS + 1), id="scenarios"),
        pytest.param(
            HEAD + "  - {kind: outs, variants: 500, drill: {outs: [1]}}\n" * 201, id="variants"
        ),
        pytest.param(f"x-a: &a {'x' * 10**6}\nx-b: [{'*a, ' * 99}]", id="long aliases"),
        pytest.param(
            HEAD
            + f"    kind: pot-odds\n    each: {{pot: &n {[*range(1, 101)]}, bet: *n, stack: *n}}",
            id="spots",
        ),
    ],
)
def test_limits(text, potwise, write_spec):
    write_spec(text)
    run = potwise("check")
    assert run.code == 2
    assert "over the limit of" in run.err


def test_control_characters_do_not_reach_the_terminal(potwise, write_spec):
    write_spec('deck: D\nscenarios:\n  - {id: "\\e[2J[red]a", kind: pot-odds, odds: 3}\n')
    assert potwise("answers").out.startswith("\ufffd[2J[red]a (pot-odds)")
    assert "\x1b" not in potwise("calc", "pot-odds", "odds=\x1b[2J").err


@pytest.mark.parametrize(
    "more", ["", ", tiers: {5/5: AA}", ", tiers: {5/5: AA}, river: {bluffs: 5%}"]
)
def test_a_misspelt_like_is_one_error(more, potwise, write_spec):
    write_spec(f"""
        deck: A
        profiles:
          tom: {{like: statoin{more}}}
        scenarios:
          - {{id: a, kind: hand, blinds: 1/2, seat: BB, preflop: CO calls, villains: tom}}
    """)
    (line,) = potwise("check").err.splitlines()
    assert line.endswith("like: unknown profile 'statoin'. Did you mean 'station'?")


def test_only_a_scenario_s_own_idle_field_gets_a_warning(potwise, write_spec):
    write_spec("""
        deck: A
        defaults: {fold-equity: {lesson: bluff}}
        scenarios:
          - {id: a, kind: fold-equity, pot: 10, bet: 5}
          - {id: b, kind: fold-equity, pot: 10, bet: 5, lesson: bluff}
    """)
    (line,) = potwise("check").err.splitlines()
    assert ":5: lesson: this has no effect without 'ask: [rule]'" in line
