// The night switch, and under --watch the news of each run. What is open outlasts a reload.
const night = document.getElementById("night");
const STORE = `potwise-preview ${location.pathname}`;
const NEWS_EVERY = 700; // milliseconds

const nameOf = (more) => more.closest("article").querySelector("h2").textContent;
const everyMore = () => [...document.querySelectorAll("details")];
const shade = () => document.body.classList.toggle("nightMode", night.checked);

function remember() {
  const open = everyMore().filter((more) => more.open).map(nameOf);
  sessionStorage.setItem(STORE, JSON.stringify({ night: night.checked, open }));
}

function recall() {
  const kept = JSON.parse(sessionStorage.getItem(STORE));
  night.checked = kept ? kept.night : matchMedia("(prefers-color-scheme: dark)").matches;
  for (const more of everyMore()) more.open = Boolean(kept?.open.includes(nameOf(more)));
  shade();
}

/** The news calls this. After a mistake the last good cards stay, under its message. */
function heard({ page, version, error }) {
  const banner = document.getElementById("error");
  if (banner.textContent !== error) banner.textContent = error;
  banner.hidden = !error;
  if (error || version === document.body.dataset.version) return;
  const address = new URL(encodeURIComponent(page), location.href);
  if (decodeURIComponent(address.pathname) === decodeURIComponent(location.pathname)) location.reload();
  else location.replace(address);
}

/** A page that is opened as a file can read another file only as a script. */
function listen(news) {
  const script = document.createElement("script");
  script.src = `${news}?${Date.now()}`;
  script.onload = script.onerror = () => {
    script.remove();
    setTimeout(listen, NEWS_EVERY, news);
  };
  document.head.append(script);
}

night.addEventListener("change", shade);
addEventListener("pagehide", remember);
if (document.body.dataset.news) listen(document.body.dataset.news);
recall();
