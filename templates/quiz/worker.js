// The host is asked first, so a rebuilt quiz shows at once. Where it is away, slow, or sends
// anything but the whole of one of our files, the last good copy serves.
const STORE = `potwise ${self.registration.scope}`;
const PAGE = self.registration.scope;
const FILES = [PAGE, "manifest.webmanifest", "icon-192.png", "icon-512.png"].map(
  (file) => new URL(file, PAGE).href,
);
const PATIENCE = 3000; // milliseconds, on a poor connection

/** A page names its edition at its start and at its end. Half of one has no edition. */
function editionOf(text) {
  const [first, ...rest] = text.match(/potwise-edition-[0-9a-f]{16}/g) ?? [];
  return first === rest.at(-1) ? first : undefined;
}

function isWhole(address, text) {
  if (address === PAGE) return Boolean(editionOf(text));
  if (address.endsWith(".png")) return text.slice(-8).includes("IEND");
  return text.includes('"start_url"') && text.trim().endsWith("}");
}

/** Fetch a file, and keep it if it is whole. Gives the file, or else nothing. */
async function refresh(address, cache = "reload") {
  try {
    const response = await fetch(address, { cache, redirect: "error" });
    const text = await response.clone().text();
    if (!response.ok || !isWhole(address, text)) return undefined;
    await (await caches.open(STORE)).put(address, response.clone()).catch(() => {}); // it may be full
    return response;
  } catch {
    return undefined;
  }
}

async function tellEdition() {
  const page = await refresh(PAGE, "no-cache");
  const edition = page && editionOf(await page.text());
  if (!edition) return;
  for (const client of await self.clients.matchAll()) client.postMessage(edition);
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(Promise.all(FILES.map((address) => refresh(address))));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(tellEdition()));

self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  if (!FILES.includes(address)) return;
  const kept = caches.open(STORE).then((store) => store.match(address));
  const fresh = refresh(address);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const first = Promise.race([fresh, late]);
  event.waitUntil(fresh);
  event.respondWith(
    first.then(async (file) => file ?? (await kept) ?? (await fresh) ?? fetch(event.request)),
  );
});
