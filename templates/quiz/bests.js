const TOPIC_NAMES = DATA.topics.map((topic) => topic.name);
const namesOf = (topics) => topics.map((topic) => topic.name);
const besides = (names, others) => names.filter((name) => !others.includes(name));

/** Follows a topic through a new name, by some of the notes that it had. */
const renaming = {
  notes: new Map(listOf(store.get("topics")).filter(Array.isArray)),

  /** Remember today's topics, and those in `answered`, which are older than this record. */
  remember(answered) {
    for (const [name, some] of groupBy(answered, (one) => one.topic)) {
      if (!this.notes.has(name)) this.notes.set(name, [...new Set(some.map((one) => one.note))]);
    }
    for (const { name, scenarios } of DATA.topics) {
      this.notes.set(
        name,
        scenarios.map(({ items }) => items[0].note),
      );
    }
    store.set("topics", [...this.notes]);
  },

  /** Today's names for some earlier ones. A topic that is gone has none. */
  today(names) {
    const follow = (name) => {
      const homes = groupBy(listOf(this.notes.get(name)).filter(topicOf), topicOf);
      return [...homes].sort(([, one], [, other]) => other.length - one.length)[0]?.[0] ?? [];
    };
    return [
      ...new Set(
        listOf(names).flatMap((name) => (TOPIC_NAMES.includes(name) ? name : follow(name))),
      ),
    ];
  },
};

/** Each best that is stored: its mode and score, the topics played, and those it was `without`. */
function storedBests() {
  return store
    .keysUnder("best")
    .map((key) => ({ ...store.get(key), key, mode: key[1], played: listOf(key[2]) }))
    .filter(({ right, seconds }) => Number.isFinite(right) && Number.isFinite(seconds));
}

/**
 * The first two releases did not store what a best was without. That is nothing if no topic was
 * ever unticked. Otherwise it is every other topic that the browser has a trace of, or all of
 * today's where so few were played that they must have been picked.
 */
function upgradeBests() {
  const bests = storedBests();
  const old = bests.filter((best) => !best.without);
  const answered = old.length ? device.answers : [];
  const unticked = store.get("without");
  const traces = [
    bests.flatMap((best) => best.played),
    answered.map((one) => one.topic),
    listOf(unticked),
  ];
  renaming.remember(answered);
  for (const { key, played, right, seconds } of old) {
    const kept = renaming.today(played);
    const isPicked = kept.length === played.length && 2 * kept.length <= TOPIC_NAMES.length;
    const known = new Set([...traces.flat(), ...(isPicked ? TOPIC_NAMES : [])]);
    store.set(key, { right, seconds, without: unticked ? besides([...known], played) : [] });
  }
}

function scoreText({ mode, right, seconds }) {
  return mode === "sprint" ? `${right} right` : `${right} right in ${minutesText(seconds)}`;
}

/** The best finished game for one mode and one choice of topics. */
class Best {
  constructor(mode, topics) {
    Object.assign(this, { mode, chosen: namesOf(topics) });
  }

  /** A topic that came after a best may be chosen or not. Every other has to be as it was. */
  covers(best) {
    const played = renaming.today(best.played);
    const open = besides(TOPIC_NAMES, besides(renaming.today(best.without), played));
    const needed = played.length ? played : open;
    return !besides(needed, this.chosen).length && !besides(this.chosen, open).length;
  }

  beats(score, other) {
    const isFaster = this.mode !== "sprint" && score.seconds < other.seconds;
    return score.right > other.right || (score.right === other.right && isFaster);
  }

  get score() {
    return storedBests()
      .filter((best) => best.mode === this.mode && this.covers(best))
      .reduce((top, best) => (top && !this.beats(best, top) ? top : best), null);
  }

  get text() {
    const score = this.score;
    return score ? scoreText(score) : "";
  }

  /** Keep a score if it is the best so far, and tell whether it is. */
  offer(score) {
    if (!this.beats(score, this.score ?? { right: 0, seconds: 0 })) return false;
    const without = besides(TOPIC_NAMES, this.chosen);
    store.set(["best", this.mode, [...this.chosen].sort()], { ...score, without });
    return true;
  }
}
