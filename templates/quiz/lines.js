// A history as JSON Lines, which practice/history.py also reads and writes.
const TEXTS = ["spot", "said", "answer", "move", "best_move", "moment", "topic"];

const isSize = (size) => Number.isFinite(size) && size >= 0 && size < RULES.largest;
const isAnswer = (one) =>
  typeof one?.note === "string" &&
  typeof one.right === "boolean" &&
  [one.time, one.seconds, one.cost ?? 0].every(isSize);

/** What an answer is known by, in however many files it stands. */
const stampOf = ({ note, time }) => `${time} ${note}`;
const onceEach = (list) => [...new Map(list.map((one) => [stampOf(one), one])).values()];

/** An answer with every key, and no other. */
function whole({ note, time, right, seconds, cost, skipped, ...rest }) {
  const answer = { note: note.trim(), time, right, seconds, cost: cost ?? 0, skipped: !!skipped };
  for (const key of TEXTS) answer[key] = typeof rest[key] === "string" ? rest[key] : "";
  return answer;
}

function linesOf(list) {
  const filled = (_, value) => (value === "" ? undefined : value);
  const line = (one) => `${JSON.stringify({ version: RULES.version, ...one }, filled)}\n`;
  return new Blob(list.map(line), { type: "application/x-ndjson" });
}

/** The answers in a text, and how many lines are damaged. A later version is refused. */
function readLines(text) {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const objects = lines.map((line) => {
    try {
      return JSON.parse(line);
    } catch {
      return null;
    }
  });
  if (objects.some((one) => one?.version > RULES.version)) {
    throw new Error("It was written by a later Potwise. Rebuild the quiz with that.");
  }
  const found = objects.filter((one) => isAnswer(one) && one.version === RULES.version).map(whole);
  return { found, damaged: lines.length - found.length };
}
