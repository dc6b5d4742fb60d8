// The size of a label, known without asking the page to lay it out.

const STYLES = {
  topic: { weight: 650, size: 13.5, leading: 16, width: 140, lines: 3 },
  subtopic: { weight: 600, size: 12.5, leading: 15, width: 130, lines: 3 },
  title: { weight: 400, size: 11.5, leading: 14, width: 150, lines: 2 },
  selected: { weight: 600, size: 12.5, leading: 15, width: 210, lines: 2 },
};
const LONGEST_TEXT = 160;

const ruler = new OffscreenCanvas(1, 1).getContext("2d");
const family = getComputedStyle(document.body).fontFamily;
const segmenter = new Intl.Segmenter(undefined, { granularity: "grapheme" });
const known = new Map();

/** `{ text, font, width, height }`, with the text broken into lines. */
export function lettered(kind, text) {
  const key = `${kind} ${text}`;
  if (!known.has(key)) known.set(key, letter(STYLES[kind], text.slice(0, LONGEST_TEXT)));
  return known.get(key);
}

function letter({ weight, size, leading, width, lines: most }, text) {
  ruler.font = `${weight} ${size}px ${family}`;
  const lines = wrap(text, width);
  if (lines.length > most)
    lines.splice(most - 1, Infinity, `${lines[most - 1].replace(/[\s,:;]+$/, "")}…`);
  return {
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
    .flatMap((word) => (measure(word) > width ? letters(word) : word));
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
