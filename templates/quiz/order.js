const anyOf = (list) => list[Math.floor(Math.random() * list.length)];
const firstFilled = (...lists) => lists.find((list) => list.length);

/** Goes round the scenarios at random, and repeats no question while another is unasked. */
class Order {
  round = [];
  asked = [];
  seen = new Set();
  returns = new Map();

  constructor(topics) {
    this.scenarios = topics.flatMap((topic) => topic.scenarios);
  }

  /** The next question: its scenario, its item, and whether it is the return of a miss. */
  deal() {
    const missed = this.returns.get(this.asked.length);
    return this.dealt(missed ? this.relative(missed) : this.fresh());
  }

  dealt(turn) {
    this.asked.push(turn);
    this.seen.add(turn.item);
    return turn;
  }

  /** Have the last question come back, at the first free place after its gap. */
  missed() {
    const turn = this.asked.at(-1);
    let place = this.asked.length + (turn.again ? RULES.longGap : RULES.gap);
    while (this.returns.has(place)) place++;
    this.returns.set(place, turn);
  }

  unseen(items) {
    return items.filter((item) => !this.seen.has(item));
  }

  /** Once all have been asked, start again: with another than the last, if there is one. */
  fresh() {
    const open = (scenarios) => scenarios.filter((one) => this.unseen(one.items).length);
    if (!open(this.scenarios).length) this.seen = new Set([this.asked.at(-1).item]);
    if (!open(this.scenarios).length) this.seen.clear();
    const round = firstFilled(open(this.round), open(this.scenarios));
    const scenario = anyOf(round);
    this.round = round.filter((other) => other !== scenario);
    return { scenario, item: anyOf(this.unseen(scenario.items)), again: false };
  }

  /** Another variant, else another value of the same table, else the same question. */
  relative({ scenario, item }) {
    const sharing = (key) => scenario.items.filter((one) => one !== item && one[key] === item[key]);
    const nearest = firstFilled(sharing("note"), sharing("family"), [item]);
    return { scenario, item: anyOf(firstFilled(this.unseen(nearest), nearest)), again: true };
  }
}

/** Asks each of some questions once. */
class Retry {
  constructor(marks) {
    this.left = marks.map(({ scenario, item }) => ({ scenario, item, again: true }));
  }

  deal() {
    return this.left.shift();
  }

  dealt() {
    this.deal();
  }

  missed() {}
}
