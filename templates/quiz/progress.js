const MODE_NAMES = { sprint: "Sprint", set: `${RULES.questions} questions` };
const isInDeck = (answer) => VARIANTS.has(answer.note);

function standingView({ topic, marks, chance }) {
  const view = viewOf("standing-row", {
    ".name": topic.name,
    ".now": percentText(1 - chance),
    ".ever": `All time ${rightText(marks)} · median ${secondsText(medianSeconds(marks))}`,
  });
  view.style.setProperty("--share", 1 - chance);
  return view;
}

/** An answer as a game's mark, if the deck still asks its very question. */
function markOf(answer) {
  const same = VARIANTS.get(answer.note).filter(({ item }) => item.gist === answer.spot);
  const isAsItWas = same.length === 1 && same[0].item.answer === answer.answer;
  return isAsItWas ? { ...same[0], right: false, said: answer.said, cost: answer.cost } : null;
}

function handView(answer) {
  const said = answer.skipped ? "Skipped." : `You said ${answer.said}.`;
  const mark = markOf(answer);
  const view = reviewView(answer.spot, `${answer.topic} · ${said} Best: ${answer.answer}.`);
  view.append(mark ? missView(mark) : copyOf("changed"));
  return view;
}

function bestView(best) {
  const isAll = !listOf(best.without).length;
  const topics = isAll
    ? `All of ${countText(best.played.length, "topic")}`
    : best.played.join(", ");
  return viewOf("best", { b: `${MODE_NAMES[best.mode]}: ${scoreText(best)}`, span: topics });
}

/** Fill a list, and hide its part of the screen if that leaves it empty. */
function fillList(id, views) {
  byId(id).replaceChildren(...views);
  byId(id).parentElement.hidden = !views.length;
}

/** What the screen's two ways to practise would ask. */
const practice = { topics: [], hands: [] };

function refreshProgress() {
  const all = answers.all;
  const ours = all.filter(isInDeck);
  const [standings, hands] = [standingsOf(ours), missedHandsOf(ours)];
  const others = all.length - ours.length;
  practice.topics = weakestOf(standings);
  practice.hands = hands.map(markOf).filter(Boolean);
  showCharts(all);
  fillList(
    "tendencies",
    tendenciesOf(ours).map((text) => viewOf("tendency", { p: text })),
  );
  fillList("standings", standings.map(standingView));
  fillList("hands", hands.map(handView));
  fillList("bests", storedBests().map(bestView));
  byId("lost").textContent = costsText(ours);
  byId("not-in-deck").hidden = !others;
  byId("not-in-deck").querySelector("span").textContent = countText(others, "answer");
  byId("no-answers").hidden = Boolean(all.length);
  byId("export").hidden = !all.length;
  byId("clear").hidden = !all.length || Boolean(DATA.historyUrl);
  byId("retry-hands").hidden = !practice.hands.length;
  byId("weakest").hidden = !practice.topics.length;
  byId("weakest").querySelector("small").textContent = namesOf(practice.topics).join(", ");
}

function showProgress() {
  byId("imported").textContent = "";
  refreshProgress();
  showScreen("record");
  byId("record-heading").focus();
  if (DATA.historyUrl) host.sync({ reading: true }).then(refreshProgress);
}

onTap(byId("export"), () => answers.export());
onTap(byId("import"), () => byId("file").click());
onTap(byId("clear"), () => {
  if (confirm("Clear all your answers on this device? Your bests are kept.")) device.clear();
  byId("imported").textContent = "";
  refreshProgress();
});
byId("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const told = await answers
    .import(file)
    .catch((error) => `${file.name} was not imported. ${error.message}`);
  target.value = "";
  refreshProgress();
  byId("imported").textContent = told;
  byId("imported").scrollIntoView({ block: "nearest" });
});
