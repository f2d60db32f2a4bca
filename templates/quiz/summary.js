const NONE = "–";
const countRight = (marks) => countOf(marks, (mark) => mark.right);
const costOf = (marks) => marks.reduce((sum, mark) => sum + (mark.cost ?? 0), 0);
const percentText = (share) => `${Math.round(100 * share)}%`;
const secondsText = (seconds) => (seconds === null ? NONE : `${seconds.toFixed(1)}\xa0s`);

function rightText(marks) {
  const right = countRight(marks);
  return `${right}/${marks.length} (${percentText(right / marks.length)})`;
}

function costText(pots) {
  const figure = Number(pots.toPrecision(2));
  return pots ? `${figure} ${figure === 1 ? "pot" : "pots"}` : NONE;
}

/** What mistakes lose in all, and how many of them that leaves out. */
function costsText(marks) {
  const [pots, notPriced] = [costOf(marks), countOf(marks, (mark) => !mark.right && !mark.cost)];
  const misses = notPriced === 1 ? "1 miss was" : `${notPriced.toLocaleString("en")} misses were`;
  const told = [
    pots && `Your wrong decisions cost ${costText(pots)}, added up in pots before the bet.`,
    notPriced && `${misses} not priced: a number, a skip or a chart's decision has no cost.`,
  ];
  return told.filter(Boolean).join(" ");
}

/** A skip is no answer, however quick. */
function medianSeconds(marks) {
  const times = marks.filter((mark) => !mark.skipped).map((mark) => mark.seconds);
  const middle = (times.length - 1) / 2;
  times.sort((one, other) => one - other);
  return times.length ? (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2 : null;
}

/** A miss: what was wrong, the question again, and its steps. */
function missView(mark) {
  const verdict = mark.lean ? `Too ${mark.lean}` : mark.said ? "Wrong" : "Skipped";
  const details = [
    mark.said && `You said ${mark.said}.`,
    mark.item.accepted && `Accepted: ${mark.item.accepted}.`,
    mark.cost && `That costs ${costText(mark.cost)}.`,
  ];
  const view = viewOf("miss", {
    ".verdict b": `${verdict}.`,
    ".verdict span": details.filter(Boolean).join(" "),
  });
  fill(view.querySelector(".recap"), mark.item.front);
  fill(view.querySelector(".worked"), mark.item.back);
  return view;
}

function topicRow(topic, marks) {
  const leans = ["high", "low"].flatMap((lean) => {
    const count = countOf(marks, (mark) => mark.lean === lean);
    return count ? [`${count}\xa0${lean}`] : [];
  });
  const texts = [
    topic,
    rightText(marks),
    secondsText(medianSeconds(marks)),
    leans.join(", ") || NONE,
    costText(costOf(marks)),
  ];
  const row = copyOf("row");
  texts.forEach((text, column) => (row.cells[column].textContent = text));
  return row;
}

const reviewView = (gist, aside) =>
  viewOf("review", { "summary span": gist, "summary small": aside });

function reviewOf(mark) {
  const review = reviewView(mark.item.gist, mark.scenario.heading);
  review.append(missView(mark));
  return review;
}

/** `unasked` are the misses of an earlier game that a stopped retry did not get to. */
function showSummary({ marks, unasked = [] }, ending, standing) {
  const byTopic = groupBy(marks, (mark) => mark.scenario.topic);
  const rows = TOPIC_NAMES.filter((name) => byTopic.has(name)).map((name) =>
    topicRow(name, byTopic.get(name)),
  );
  const misses = [...marks.filter((mark) => !mark.right), ...unasked];
  byId("ending").textContent = ending;
  byId("score").textContent = countRight(marks);
  byId("out-of").textContent = marks.length;
  byId("standing").textContent = standing.text;
  byId("standing").classList.toggle("record", standing.record);
  byId("by-topic").hidden = !marks.length;
  byId("rows").replaceChildren(...rows);
  byId("total").replaceChildren(...(rows.length > 1 ? [topicRow(DATA.total, marks)] : []));
  byId("cost-note").textContent = costsText(marks);
  byId("misses").hidden = byId("retry").hidden = !misses.length;
  byId("reviews").replaceChildren(...misses.map(reviewOf));
  showScreen("summary");
  ignoreTaps(2 * DOUBLE_TAP); // a sprint ends in the middle of typing
  byId("result").focus();
}
