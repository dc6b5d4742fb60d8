// The text of one page, and the way between a place in it and a place on the paper.
//
// Offsets count into `text`. Boxes are [x0, y0, x1, y1], in points from the bottom left.

export const BODY = 0; // the roles above it are for footnotes and captions, then running heads

const LETTER = /[\p{L}\p{N}]/gu;
const CONTEXT = 32; // characters before a quotation, which tell it from others like it
const NO_SENTENCE_END = /(?:\b(?:al|cf|vs|pp?|Eqs?|Figs?|Refs?|Sect?|e\.g|i\.e)|\b\p{Lu})\.\s$/u;
const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });
const ROW_WEIGHT = 4; // beside the end of a line is nearer than above the next

export class PageText {
  #letters = null;

  constructor(number, { width, height, words }) {
    Object.assign(this, { number, width, height, text: "" });
    this.words = words.map(([piece, box, angle, role, line, order]) => {
      const start = this.text.length;
      this.text += piece;
      return { piece, start, end: start + piece.trimEnd().length, box, angle, role, line, order };
    });
  }

  wordsIn(start, end) {
    return this.words.filter((word) => word.end > start && word.start < end);
  }

  /** A box for each line of a span. */
  boxes(start, end) {
    const lines = Map.groupBy(this.wordsIn(start, end), (word) => word.line);
    return [...lines.values()].map((words) => around(words.map((word) => part(word, start, end))));
  }

  /** The offset that is nearest to a point, and its word: one of this role, if there is any. */
  nearest(x, y, role) {
    const ofRole = this.words.filter((word) => word.role === role);
    let [word, least] = [null, Infinity];
    for (const each of ofRole.length ? ofRole : this.words) {
      const [x0, y0, x1, y1] = each.box;
      const distance = Math.max(x0 - x, 0, x - x1) + ROW_WEIGHT * Math.max(y0 - y, 0, y - y1);
      if (distance < least) [word, least] = [each, distance];
    }
    if (!word) return null;
    const [x0, y0, x1, y1] = word.box;
    const [across, up] = [(x - x0) / (x1 - x0 || 1), (y - y0) / (y1 - y0 || 1)];
    const share = Math.min(Math.max([across, up, 1 - across, 1 - up][word.angle / 90], 0), 1);
    return { word, offset: word.start + Math.round(share * (word.end - word.start)) };
  }

  /** The span of each sentence. */
  sentences() {
    const spans = [];
    let start = 0;
    for (const { segment, index } of SENTENCES.segment(this.text)) {
      if (NO_SENTENCE_END.test(segment)) continue;
      if (segment.trim()) spans.push([start, index + segment.trimEnd().length]);
      start = index + segment.length;
    }
    return spans;
  }

  /** A span as the library keeps it, to be found again by `find`. */
  quotation(start, end) {
    const before = this.text.slice(Math.max(start - CONTEXT, 0), start).toWellFormed();
    return { page: this.number, quote: this.text.slice(start, end).toWellFormed(), before };
  }

  /** As `find`, but a heading such as `Results` is looked for first where a line begins with it. */
  findSpot(quote) {
    const opensLine = ({ start, line }, at) =>
      line !== this.words[at - 1]?.line && this.text.startsWith(quote, start);
    const word = this.words.find(opensLine);
    return word ? [word.start, word.start + quote.length] : this.find({ quote });
  }

  /** The span of a quotation, or null. Only letters and digits count: the rest is often misread. */
  find({ quote, before = "" }) {
    const page = (this.#letters ??= lettersOf(this.text));
    const [wanted, lead] = [lettersOf(quote), lettersOf(before).letters];
    if (!wanted.letters) return null;
    const inContext = page.letters.indexOf(lead + wanted.letters);
    const first = inContext >= 0 ? inContext + lead.length : page.letters.indexOf(wanted.letters);
    if (first < 0) return null;
    const last = page.offsets[first + wanted.letters.length - 1];
    return [page.offsets[first] - wanted.offsets[0], last + quote.length - wanted.offsets.at(-1)];
  }

  /** As `find`, but null if the page has the words twice, and nothing tells which are meant. */
  findOnly(quote) {
    const [span, { letters }] = [this.find({ quote }), lettersOf(quote)];
    const page = this.#letters.letters;
    return page.indexOf(letters) === page.lastIndexOf(letters) ? span : null;
  }
}

function lettersOf(text) {
  const found = { letters: "", offsets: [] };
  for (const { 0: letter, index } of text.matchAll(LETTER)) {
    const plain = letter.normalize("NFKC").toLowerCase();
    found.letters += plain;
    found.offsets.push(...Array(plain.length).fill(index));
  }
  return found;
}

function part({ box, angle, start: first, end: last }, start, end) {
  if (angle) return box;
  const x = (offset) => box[0] + ((box[2] - box[0]) * (offset - first)) / (last - first);
  return [x(Math.max(start, first)), box[1], x(Math.min(end, last)), box[3]];
}

export function around(boxes) {
  const edge = (pick, side) => pick(...boxes.map((box) => box[side]));
  return [edge(Math.min, 0), edge(Math.min, 1), edge(Math.max, 2), edge(Math.max, 3)];
}
