const boxes = [...document.querySelectorAll("#topics input")];
const modes = [...document.querySelectorAll("[data-mode]")];
const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const chosenTopics = () => DATA.topics.filter((_, place) => boxes[place].checked);
const isProgressAsked = () => location.hash === "#progress";
let game = null;

function refreshMenu() {
  const topics = chosenTopics();
  byId("all").textContent = topics.length === boxes.length ? "Clear all" : "Choose all";
  for (const button of modes) {
    const best = new Best(button.dataset.mode, topics).text;
    const note = best ? `Best: ${best}` : "No best yet";
    button.disabled = !topics.length;
    button.querySelector("small").textContent = topics.length ? note : "Choose a topic";
  }
  byId("resume").hidden = !game || game.over;
  byId("resume").querySelector("small").textContent = game?.standing ?? "";
}

function showMenu() {
  if (game?.running) game.pause();
  refreshMenu();
  showScreen("menu");
  byId("name").focus();
}

/** The topics left out are what is kept, so that one added by a later build starts chosen. */
function topicsChanged() {
  store.set("without", besides(TOPIC_NAMES, namesOf(chosenTopics())));
  refreshMenu();
}

function refreshTheme() {
  const night = Boolean(store.get("night") ?? darkSystem.matches);
  document.documentElement.classList.toggle("nightMode", night);
  byId("night").setAttribute("aria-pressed", night);
}

/** All the other screens share one entry in the browser's history, so that Back comes to the menu. */
function leaveMenu() {
  if (!history.state) history.pushState("away", "", location.href.split("#")[0]);
}

function play(next) {
  leaveMenu();
  game = next;
  game.play();
}

byId("topics").addEventListener("change", topicsChanged);
byId("all").addEventListener("click", () => {
  const checked = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = checked;
  topicsChanged();
});
byId("night").addEventListener("click", () => {
  store.set("night", !document.documentElement.classList.contains("nightMode"));
  refreshTheme();
});
for (const button of modes)
  onTap(button, () => play(new Game(button.dataset.mode, chosenTopics())));
for (const button of document.querySelectorAll(".pass")) onTap(button, () => game.pass());
for (const button of [byId("home"), byId("back")]) onTap(button, showMenu);
onTap(byId("next"), () => game.ask());
onTap(byId("stop"), () => game.end());
onTap(byId("resume"), () => play(game));
onTap(byId("replay"), () => play(new Game(game.mode, game.topics)));
onTap(byId("retry"), () => play(new Game(game.mode, game.topics, game.missed)));
onTap(byId("weakest"), () => play(new Game("set", practice.topics)));
onTap(byId("retry-hands"), () => {
  const names = practice.hands.map(({ scenario }) => scenario.topic);
  play(
    new Game(
      "set",
      DATA.topics.filter(({ name }) => names.includes(name)),
      practice.hands,
    ),
  );
});
onTap(byId("show-progress"), () => {
  leaveMenu();
  showProgress();
});

document.addEventListener("keydown", (event) => {
  if (!game?.running || event.ctrlKey || event.metaKey || event.altKey) return;
  if (game.key(event)) event.preventDefault();
});
document.addEventListener("visibilitychange", () => game?.running && game.runClock());
addEventListener("pagehide", () => game?.running && game.runClock());
addEventListener("beforeunload", (event) => {
  if (tabStore.memory.size) event.preventDefault(); // a game that could not be saved
});
addEventListener("popstate", () => {
  if (game?.running) showMenu();
  else if (isProgressAsked()) showProgress();
  else if (byId("menu").hidden) showMenu();
  else if (!history.state) history.back(); // the menu was showing already, so Back means to leave
});
addEventListener("storage", ({ key, newValue }) => {
  // A Clear or an import changes thousands of keys in another tab. Only its last write matters.
  if (key !== null && (newValue === null || key.includes('["spot",'))) return;
  if (key === null || key === store.name("cleared")) device.followClear();
  refreshTheme();
  if (!byId("menu").hidden) refreshMenu();
  if (!byId("record").hidden) refreshProgress();
});
darkSystem.addEventListener("change", refreshTheme);

upgradeBests(); // which writes, so that a browser that keeps nothing says so at once
const leftOut = renaming.today(store.get("without"));
boxes.forEach((box, place) => (box.checked = !leftOut.includes(TOPIC_NAMES[place])));
game = savedGame();
refreshTheme();
refreshMenu();
if (isProgressAsked()) showProgress();
else host.sync();
