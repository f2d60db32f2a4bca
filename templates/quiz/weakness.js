// What a history says, as practice/weakness.py and practice/tendencies.py reckon it. A test runs
// both on the same histories. Each function takes answers with the oldest first.

/** Ages run to the latest answer, so that a break or an old export loses no weak spot. */
const presentOf = (list) => Math.min(Date.now() / 1000, list.at(-1)?.time ?? 0);

/** The `chance` of a miss next time, and whether any miss is still remembered. */
function weaknessOf(list, now) {
  const later = new Map();
  let [misses, count] = [0, 0];
  for (const { note, time, right } of [...list].reverse()) {
    const after = later.get(note) ?? 0;
    const weight = RULES.fading ** after * 0.5 ** (Math.max(0, now - time) / RULES.halfLife);
    later.set(note, after + 1);
    misses += weight * !right;
    count += weight;
  }
  const chance = (misses + RULES.priorReviews * RULES.usualMisses) / (count + RULES.priorReviews);
  return { chance, isMissed: misses >= RULES.forgotten };
}

/** Each topic that has answers, the weakest first. */
function standingsOf(list) {
  const byTopic = groupBy(list, (one) => one.topic);
  return DATA.topics
    .filter(({ name }) => byTopic.has(name))
    .map((topic) => ({ topic, marks: byTopic.get(topic.name) }))
    .map((standing) => ({ ...standing, ...weaknessOf(standing.marks, presentOf(list)) }))
    .sort((one, other) => other.chance - one.chance);
}

function weakestOf(standings) {
  return standings
    .filter(({ isMissed }) => isMissed)
    .slice(0, RULES.weakTopics)
    .map(({ topic }) => topic);
}

/** Each move that is made too often, in a sentence. The commonest comes first. */
function tendenciesOf(list) {
  const now = presentOf(list);
  const recent = list.filter((one) => one.move && one.best_move && now - one.time <= RULES.memory);
  return [...groupBy(recent, (one) => one.moment || `in the topic ${one.topic}`)]
    .flatMap(([moment, made]) => leanings(moment, made.slice(-RULES.latest)))
    .sort((one, other) => other.times - one.times)
    .map(({ move, moment, times, chances }) => {
      const where = move === "fold" ? moment.replace(/^against /, "to ") : moment;
      const count = `${times} of the last ${chances} times that a ${move} was not best`;
      return `You ${move} too often ${where}: ${count}.`;
    });
}

function leanings(moment, made) {
  const wrong = made.filter((one) => !one.right && one.move !== one.best_move);
  return [...groupBy(wrong, (one) => one.move)].flatMap(([move, { length: times }]) => {
    const opposite = countOf(wrong, (one) => one.best_move === move);
    const chances = countOf(made, (one) => one.best_move !== move);
    const isLopsided = times - opposite >= RULES.deviations * Math.sqrt(times + opposite);
    return isLopsided && times >= RULES.leastShare * chances
      ? { move, moment, times, chances }
      : [];
  });
}

/** The latest decisions that were missed, and not answered rightly since. */
function missedHandsOf(list) {
  const decisions = list.filter((one) => one.best_move).reverse();
  return [...groupBy(decisions, (one) => `${one.note} ${one.spot}`).values()]
    .map(([last]) => last)
    .filter((one) => !one.right)
    .slice(0, RULES.mostHands);
}
