const LARGEST_TYPE = 18;
const SMALLEST_TYPE = 11;
const UNSEEN = 12; // pixels below the fold that are worth a sign

function showQuestion({ scenario, item, again }, answered) {
  byId("heading").textContent = scenario.heading;
  byId("again").hidden = !again;
  fill(byId("front"), item.front);
  pad.open(item, answered);
  fitQuestion();
}

/** Set the question in the largest type at which all of it shows. Tells whether any does. */
function fitType() {
  const box = byId("question");
  for (let size = LARGEST_TYPE; size >= SMALLEST_TYPE; size--) {
    box.style.fontSize = `${size}px`;
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return true;
  }
  return false;
}

/** Where small type is not enough, the lines close up and the keypad gives up height. */
function fitQuestion() {
  for (const isCrowded of [false, true]) {
    byId("asking").classList.toggle("crowded", isCrowded);
    if (fitType()) break;
  }
  byId("question").scrollTop = 0;
  signTheFold();
}

/** Where not all fits, the question gives way to the answer and its steps. */
function showSteps(mark) {
  const box = byId("steps");
  pad.close();
  box.replaceChildren(missView(mark));
  box.scrollTop = 0;
  box.style.scrollPaddingTop = `${box.querySelector(".verdict").offsetHeight + UNSEEN}px`;
  for (const part of [".worked > .steps", ".answer"]) {
    box.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }
  signTheFold();
  byId("next").focus();
}

const scroller = () => byId(byId("asking").hidden ? "steps" : "question");

/** A phone shows no scroll bar, so a sign says that there is more. */
function signTheFold() {
  const box = scroller();
  const { bottom, right } = box.getBoundingClientRect();
  byId("below").hidden = box.scrollHeight - box.scrollTop - box.clientHeight < UNSEEN;
  Object.assign(byId("below").style, { top: `${bottom + scrollY}px`, left: `${right}px` });
}

for (const type of ["scroll", "toggle"]) {
  byId("play").addEventListener(type, signTheFold, { capture: true });
}
byId("below").addEventListener("click", () => scroller().scrollBy(0, scroller().clientHeight / 2));
addEventListener("resize", fitQuestion);
