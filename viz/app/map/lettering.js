// The lines and the size of a label, known without asking the page to lay it out.

const STYLES = {
  topic: { weight: 650, size: 13.5, leading: 16, width: 165, lines: 3 },
  subtopic: { weight: 600, size: 12.5, leading: 15, width: 160, lines: 3 },
  title: { weight: 400, size: 11.5, leading: 14, width: 150, lines: 2 },
  selected: { weight: 600, size: 12.5, leading: 15, width: 210, lines: 2 },
};
const LONGEST_TEXT = 160;
const NARROW = 110; // pixels; a wider name is set with a line for each of its phrases

const ruler = new OffscreenCanvas(1, 1).getContext("2d");
const family = getComputedStyle(document.body).fontFamily;
const segmenter = new Intl.Segmenter(undefined, { granularity: "grapheme" });
const known = new Map();

/** `{ kind, text, font, width, height }`, with the text broken into lines. */
export function lettered(kind, text) {
  const key = `${kind} ${text}`;
  if (!known.has(key))
    known.set(key, letter(kind, text.slice(0, LONGEST_TEXT).replace(/\s/g, " ")));
  return known.get(key);
}

function letter(kind, text) {
  const { weight, size, leading, width, lines: most } = STYLES[kind];
  ruler.font = `${weight} ${size}px ${family}`;
  const isName = kind.endsWith("topic") && measure(text) > NARROW;
  const lines = (isName ? text.split(/(?<=,) /) : [text]).flatMap((phrase) => wrap(phrase, width));
  if (lines.length > most) {
    lines.length = most;
    lines.push(lines.pop().replace(/[\s,:;-]*$/, "…"));
  }
  return {
    kind,
    text: lines.join("\n"),
    font: `${weight} ${size}px/${leading}px ${family}`,
    width: Math.ceil(Math.max(...lines.map(measure))),
    height: lines.length * leading,
  };
}

/** Lines break between words, and inside only those that are too long for one, as Chinese is. */
function wrap(text, width) {
  const letters = (word) => Array.from(segmenter.segment(word), (part) => part.segment);
  const pieces = text
    .split(/(?<=[\s-])/)
    .flatMap((word) => (measure(word.trim()) > width ? letters(word) : word));
  const lines = [""];
  for (const piece of pieces) {
    if (measure((lines.at(-1) + piece).trim()) > width) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}

function measure(text) {
  return ruler.measureText(text).width;
}
