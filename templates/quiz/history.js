/** FNV-1a, cut to 48 bits. */
function hashOf(text) {
  let hash = 0xcbf29ce484222325n;
  for (const sign of text)
    hash = BigInt.asUintN(64, (hash ^ BigInt(sign.codePointAt(0))) * 0x100000001b3n);
  return (hash >> 16n).toString(36);
}

/**
 * The answers in this browser, a row each. Each visit writes under a key of its own, so two open
 * tabs lose nothing. A browser gives only about 5 MB, so a spot is kept once, under its hash.
 */
const device = {
  visit: `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`,

  get keys() {
    return store.keysUnder("history").filter((key) => key[1] === RULES.version);
  },

  get answers() {
    const spots = new Map(store.keysUnder("spot").map((key) => [key[1], store.get(key)]));
    return this.keys
      .flatMap((key) => this.rows(key))
      .map(([note, time, right, seconds, cost, topic, spot, said, move, skipped]) =>
        whole({ ...spots.get(spot), note, time, right, seconds, cost, topic, said, move, skipped }),
      );
  },

  rows(key) {
    const isRow = (row) => Array.isArray(row) && [1, 3, 4].every((at) => isSize(row[at]));
    return listOf(store.get(key)).filter(isRow);
  },

  row({ note, time, right, seconds, cost, topic, said, move, skipped, ...rest }) {
    const row = [note, time, right, seconds, cost, topic];
    if (!(rest.spot || said || skipped)) return row;
    const hash = hashOf(JSON.stringify(rest));
    if (!store.get(["spot", hash])) store.set(["spot", hash], rest);
    return [...row, hash, said, move, Number(skipped)];
  },

  add(list, batch = this.visit) {
    const key = ["history", RULES.version, batch];
    store.set(key, [...this.rows(key), ...list.map(this.row)]);
  },

  remove(list) {
    const stamps = new Set(list.map(stampOf));
    for (const key of this.keys) {
      const left = this.rows(key).filter(([note, time]) => !stamps.has(stampOf({ note, time })));
      if (left.length) store.set(key, left);
      else store.remove(key);
    }
  },

  clear() {
    for (const key of [...this.keys, ...store.keysUnder("spot")]) store.remove(key);
    store.set("cleared", Date.now());
  },

  /** Another tab has cleared the history, but could not reach what this one failed to save. */
  followClear() {
    for (const key of this.keys) store.memory.delete(store.name(key));
  },
};

/** The history at `DATA.historyUrl`, if there is one. An answer waits on the device until it is there. */
const host = {
  answers: [],
  queue: Promise.resolve(),

  async ask(options) {
    const response = await fetch(DATA.historyUrl, {
      cache: "no-store",
      redirect: "error",
      ...options,
    });
    if (!response.ok) throw new Error("The history cannot be reached.");
    return response;
  },

  async post(list) {
    await this.ask({ method: "POST", body: linesOf(list) });
    this.answers = this.answers.concat(list);
  },

  /** Send what waits and, if asked, read what others have added. One exchange runs at a time. */
  sync({ reading = false } = {}) {
    const exchange = async () => {
      const waiting = device.answers;
      if (waiting.length) await this.post(waiting);
      device.remove(waiting);
      if (reading) this.answers = readLines(await (await this.ask()).text()).found;
    };
    const tell = (isLost) => () => showWarnings("unsent", isLost);
    if (DATA.historyUrl) this.queue = this.queue.then(exchange).then(tell(false), tell(true));
    return this.queue;
  },
};

/** Every answer, wherever it is kept. */
const answers = {
  /** The oldest first. A note that a rebuild has moved counts under its new topic. */
  get all() {
    return (DATA.historyUrl ? onceEach([...host.answers, ...device.answers]) : device.answers)
      .map((one) => ({ ...one, topic: topicOf(one.note) ?? one.topic }))
      .sort((one, other) => one.time - other.time);
  },

  add({ item, scenario, seconds, ...verdict }) {
    const asked = { note: item.note, topic: scenario.topic, spot: item.gist, answer: item.answer };
    const times = { time: Date.now() / 1000, seconds: Number(seconds.toFixed(2)) };
    const hand = {
      best_move: item.moves?.[item.options.indexOf(item.answer)],
      moment: item.moment,
    };
    device.add([whole({ ...verdict, ...asked, ...times, ...hand })]);
    host.sync();
  },

  export() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(linesOf(this.all));
    link.download = `${DATA.deck}-history.jsonl`;
    link.click();
  },

  /** Add the answers of an export that are not here yet, and say what happened. */
  async import(file) {
    if (file.size > RULES.mostBytes) {
      throw new Error(`It is over the limit of ${countText(RULES.mostBytes, "byte")}.`);
    }
    const { found, damaged } = readLines(await file.text());
    if (!found.length)
      throw new Error("It is not a quiz history. Choose a file that the quiz exported.");
    const held = new Set(this.all.map(stampOf));
    const fresh = onceEach(found).filter((one) => !held.has(stampOf(one)));
    if (fresh.length && DATA.historyUrl) await host.post(fresh);
    else if (fresh.length) device.add(fresh, `${device.visit}-${held.size}`);
    const told = [
      `Added ${countText(fresh.length, "answer")}.`,
      found.length > fresh.length &&
        `You had ${(found.length - fresh.length).toLocaleString("en")} already.`,
      damaged && `Left out ${countText(damaged, "damaged line")}.`,
      store.memory.size && !DATA.historyUrl && "This browser could not save them all.",
    ];
    return told.filter(Boolean).join(" ");
  },
};
