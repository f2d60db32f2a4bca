/** One deck's values in the browser. Where that keeps nothing, they last until the page is closed. */
class Store {
  memory = new Map();

  /** `area` is a function, since merely naming a storage that is refused throws. */
  constructor(area, refused = () => {}) {
    Object.assign(this, { area, refused });
  }

  name(key) {
    return JSON.stringify(["potwise", DATA.deck, key]);
  }

  get(key) {
    if (this.memory.has(this.name(key))) return this.memory.get(this.name(key));
    try {
      return JSON.parse(this.area().getItem(this.name(key)));
    } catch {
      return null;
    }
  }

  set(key, value) {
    try {
      this.area().setItem(this.name(key), JSON.stringify(value));
      this.memory.delete(this.name(key));
    } catch {
      this.memory.set(this.name(key), value);
      this.refused();
    }
  }

  remove(key) {
    this.memory.delete(this.name(key));
    try {
      this.area().removeItem(this.name(key));
    } catch {
      // Nothing was kept.
    }
  }

  /** Each key that is a list and starts with `first`. */
  keysUnder(first) {
    const names = new Set(this.memory.keys());
    try {
      for (const name of Object.keys(this.area())) names.add(name);
    } catch {
      // Only the memory has any.
    }
    const start = this.name([first]).slice(0, -2);
    return [...names].filter((name) => name.startsWith(start)).map((name) => JSON.parse(name)[2]);
  }
}

/** Settings, bests and answers. */
const store = new Store(
  () => localStorage,
  () => showWarnings("unsaved", !DATA.historyUrl),
);

/** The game that this tab has not finished. */
const tabStore = new Store(() => sessionStorage);
