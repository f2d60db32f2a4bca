// A game outlasts a reload. Its turns are saved by note and variant, and the rest as it is.

function packTurn({ scenario, item, ...rest }) {
  const variant = VARIANTS.get(item.note).findIndex((one) => one.item === item);
  return { ...rest, note: item.note, variant, gist: item.gist };
}

/** Null where a rebuild has changed the question. */
function unpackTurn({ note, variant, gist, ...rest }) {
  const turn = VARIANTS.get(note)?.[variant];
  return turn?.item.gist === gist ? { ...rest, ...turn } : null;
}

function saveGame({ over, mode, topics, misses, marks, turn, reading, askedAt, clock }) {
  if (over) return tabStore.remove("game");
  const turns = { misses: misses?.map(packTurn), marks: marks.map(packTurn), turn: packTurn(turn) };
  const times = { askedAt, seconds: clock.seconds };
  tabStore.set("game", { mode, topics: namesOf(topics), reading, ...turns, ...times });
}

/** The game that this tab was playing, paused, if the deck still has its questions. */
function savedGame() {
  const saved = tabStore.get("game");
  if (!saved?.turn) return null;
  const names = renaming.today(saved.topics);
  const topics = DATA.topics.filter(({ name }) => names.includes(name));
  const [misses, marks] = [saved.misses?.map(unpackTurn), saved.marks.map(unpackTurn)];
  const turn = unpackTurn(saved.turn);
  if (!topics.length || [turn, ...marks, ...listOf(misses)].includes(null)) return null;
  const game = new Game(saved.mode, topics, misses);
  for (const mark of marks) {
    game.order.dealt(mark);
    if (!mark.right) game.order.missed();
  }
  if (!saved.reading) game.order.dealt(turn);
  game.clock.banked = saved.seconds;
  return Object.assign(game, { marks, turn, reading: saved.reading, askedAt: saved.askedAt });
}
