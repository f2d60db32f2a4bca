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

/** Set the question in the largest type at which all of it shows above the keys. */
function fitQuestion() {
  const box = byId("question");
  for (let size = LARGEST_TYPE; size >= SMALLEST_TYPE; size--) {
    box.style.fontSize = `${size}px`;
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) break;
  }
  box.scrollTop = 0;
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

function signTheFold() {
  const box = byId("steps");
  byId("below").hidden = box.scrollHeight - box.scrollTop - box.clientHeight < UNSEEN;
}

byId("steps").addEventListener("scroll", signTheFold);
byId("steps").addEventListener("toggle", signTheFold, { capture: true });
byId("below").addEventListener("click", () => byId("steps").scrollBy(0, byId("steps").clientHeight / 2));
addEventListener("resize", fitQuestion);
addEventListener("resize", signTheFold);
