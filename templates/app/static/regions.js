// The server draws everything. This swaps regions of the page for newer ones, and follows long work.
export const byId = (id) => document.getElementById(id);
const GONE = "Potwise has stopped. Start it again, and open its new address. What you saved is kept.";
const TYPING_MILLISECONDS = 450;

export function complain(text) {
  byId("trouble").textContent = text;
  byId("trouble").hidden = !text;
}

const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

/** The response, or else null once the trouble is shown. Statuses in `expected` are no trouble. */
export async function ask(address, options = {}, expected = []) {
  try {
    const response = await fetch(address, options);
    if (response.ok || expected.includes(response.status)) return response;
    const text = await response.text();
    complain(parsed(text).querySelector("main .alert")?.textContent ?? text);
  } catch (error) {
    if (error.name !== "AbortError") complain(GONE);
  }
  return null;
}

let latest = 0;
// Each set of regions keeps its latest load, so that work which ends late brings back no earlier choice.
const lastLoads = new Map();
const loadAgain = (ids) => load(ids, ...(lastLoads.get(`${ids}`) ?? [location.href]));

/** Put the regions with these ids in the place of their old selves, unless a later load overtakes. */
export async function load(ids, address, options) {
  const turn = ++latest;
  lastLoads.set(`${ids}`, [address, options]);
  const response = await ask(address, options);
  const page = response && parsed(await response.text());
  if (!page || turn !== latest) return;
  complain("");
  const focused = document.activeElement;
  for (const id of ids) {
    const [old, fresh] = [byId(id), page.getElementById(id)];
    old.replaceWith(fresh);
    if (id !== "page") keepTyping(old, fresh, focused);
    if (fresh.dataset.address) history.replaceState(null, "", fresh.dataset.address);
    watch(fresh, () => loadAgain(ids));
  }
  if (ids.includes("page")) document.querySelector("[data-focus]")?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("loaded"));
}

/** What was typed in a region stays in its newer self. */
function keepTyping(old, fresh, focused) {
  for (const input of old.querySelectorAll("input:not([type])")) {
    const twin = fresh.querySelector(`input[name="${CSS.escape(input.name)}"]`);
    twin?.replaceWith(input);
    if (input === focused) input.focus();
  }
}

export function addressOf(form, submitter) {
  const fields = new URLSearchParams(new FormData(form));
  if (submitter?.name) fields.set(submitter.name, submitter.value);
  return `${form.getAttribute("action")}?${fields}`;
}

function watch(region, reload) {
  for (const box of region.querySelectorAll("[data-task]")) follow(box, reload);
}

async function follow(box, reload) {
  const [status, bar, stop, again] = ["p", "progress", "[data-stop]", "[data-again]"].map((part) =>
    box.querySelector(part),
  );
  stop.onclick = () => ask(box.dataset.task, { method: "POST" });
  let task = { state: "running" };
  while (task?.state === "running" && box.isConnected) {
    task = await (await ask(box.dataset.task))?.json();
    if (task?.stage && status.textContent !== `${task.stage}…`) status.textContent = `${task.stage}…`;
    if (task?.share) bar.value = task.share;
    else bar.removeAttribute("value");
  }
  if (!task || !box.isConnected) return;
  if (task.state === "done" || !again) return reload();
  status.textContent = task.error || "Stopped.";
  box.classList.add(task.state);
  [stop.hidden, bar.hidden, again.hidden] = [true, true, false];
  again.onclick = reload;
  again.focus({ preventScroll: true });
}

/** `action`, once the calls have paused. */
export function afterPause(action, milliseconds = TYPING_MILLISECONDS) {
  let timer;
  return (now) => {
    clearTimeout(timer);
    timer = setTimeout(action, now === true ? 0 : milliseconds);
  };
}

// A form with `data-follows` keeps those regions in step with what it holds.
const keepInStep = afterPause(() => {
  const form = document.querySelector("form[data-follows]");
  if (form) load(form.dataset.follows.split(" "), addressOf(form));
});
document.addEventListener("input", ({ target }) => {
  if (target.form?.dataset.follows) keepInStep(target.matches("select"));
});
document.addEventListener("submit", (event) => {
  if (!event.target.dataset.follows || event.submitter?.value) return;
  event.preventDefault();
  keepInStep(true);
});

for (const box of document.querySelectorAll("[data-task]")) {
  const ids = box.closest("[data-loads]")?.dataset.loads.split(" ");
  follow(box, () => (ids ? loadAgain(ids) : location.reload()));
}
