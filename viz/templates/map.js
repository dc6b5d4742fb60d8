// The map. vis-network draws dots and lines, and handles panning and zooming. Names and highlights
// are painted over it, since its labels overlap, and restyling its nodes takes seconds.

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

const MAX_FIT_SCALE = 1.8;
const MIN_TITLE_SCALE = 0.5;
const MAX_TITLES = 60;
const MANY_LINES = 500;
const MAX_LABEL_LENGTH = 38;

function colourOf(topic) {
  return (topic?.colour ?? data.noTopic)[darkScheme.matches ? "dark" : "light"];
}

function shorten(text) {
  const letters = [...text];
  if (letters.length <= MAX_LABEL_LENGTH) return text;
  return `${letters.slice(0, MAX_LABEL_LENGTH - 1).join("").trimEnd()}…`;
}

/** The middle of a topic's dots, and how far they reach above and below it. */
function islandOf({ members }) {
  const sorted = (axis) => members.map((paper) => paper[axis]).sort((a, b) => a - b);
  const [xs, ys] = [sorted("x"), sorted("y")];
  const middle = members.length >> 1;
  return { x: xs[middle], y: ys[middle], up: ys[middle] - ys[0], down: ys.at(-1) - ys[middle] };
}

class PaperMap {
  lit = null; // the papers that stand out, or null for all
  selected = null;

  /** `panel` lies over the right of the container whenever it is shown. */
  constructor(container, panel) {
    Object.assign(this, { container, panel });
    this.islands = new Map(topics.map((topic) => [topic, islandOf(topic)]));
    this.readTheme();
    const nodes = data.circles.map((circle) => ({
      ...circle,
      color: colourOf(papers.get(circle.id).topic),
    }));
    const opacity = data.lines.length < MANY_LINES ? 0.5 : 0.25;
    this.network = new vis.Network(container, { nodes, edges: data.lines }, {
      physics: false,
      layout: { improvedLayout: false },
      nodes: { shape: "dot", borderWidth: 0, chosen: false },
      edges: { smooth: false, chosen: false, color: { inherit: "from", opacity } },
      interaction: { dragNodes: false, selectable: false },
    });
    this.network.on("afterDrawing", (context) => this.paint(context));
  }

  readTheme() {
    const style = getComputedStyle(this.container);
    this.ground = style.getPropertyValue("--ground");
    this.ink = style.getPropertyValue("--ink");
    this.quiet = style.getPropertyValue("--quiet");
  }

  /** The paper nearest to a point of the container, if the point is on or close to its dot. */
  paperAt(point) {
    const { x, y } = this.network.DOMtoCanvas(point);
    let [nearest, least] = [null, 6 / this.network.getScale()];
    for (const paper of ranked) {
      const gap = Math.hypot(paper.x - x, paper.y - y) - paper.size;
      if (gap < least) [nearest, least] = [paper, gap];
    }
    return nearest;
  }

  highlight(lit, selected = null) {
    Object.assign(this, { lit, selected });
    this.network.redraw();
  }

  /** The width of the map that the panel leaves free. */
  get clearWidth() {
    const { clientWidth } = this.container;
    return this.panel.hidden ? clientWidth : Math.max(this.panel.offsetLeft, clientWidth / 3);
  }

  /** Bring papers into view. */
  frame(shown) {
    if (!shown.length) return;
    const extent = (axis) => shown.reduce(
      ([low, high], paper) => [Math.min(low, paper[axis]), Math.max(high, paper[axis])],
      [Infinity, -Infinity],
    );
    const [[left, right], [top, bottom]] = [extent("x"), extent("y")];
    const { clientWidth, clientHeight } = this.container;
    const hidden = clientWidth - this.clearWidth;
    const scale = Math.min(
      (0.78 * this.clearWidth) / (right - left),
      (0.86 * clientHeight) / (bottom - top),
      MAX_FIT_SCALE,
    );
    const position = { x: (left + right + hidden / scale) / 2, y: (top + bottom) / 2 };
    this.network.moveTo({ position, scale });
  }

  /** Paint in screen pixels, so that names keep their size at any zoom. */
  paint(context) {
    this.scale = this.network.getScale();
    context.save();
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    if (this.lit) {
      this.paintVeil(context);
      if (this.selected) this.paintLinks(context, this.selected);
      for (const paper of this.lit) this.paintDot(context, paper);
    }
    this.paintNames(context);
    context.restore();
  }

  onScreen(paper) {
    const { x, y } = this.network.canvasToDOM(paper);
    return { x, y, radius: Math.max(paper.size * this.scale, 2.5) };
  }

  paintVeil(context) {
    context.globalAlpha = 0.82;
    context.fillStyle = this.ground;
    context.fillRect(0, 0, this.container.clientWidth, this.container.clientHeight);
    context.globalAlpha = 1;
  }

  paintDot(context, paper) {
    const { x, y, radius } = this.onScreen(paper);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = colourOf(paper.topic);
    context.fill();
    if (paper === this.selected) {
      Object.assign(context, { strokeStyle: this.ink, lineWidth: 2.5 }).stroke();
    }
  }

  paintLinks(context, paper) {
    Object.assign(context, { strokeStyle: colourOf(paper.topic), lineWidth: 1.2 });
    for (const other of paper.similar.keys()) this.paintLine(context, paper, other, 0);
    Object.assign(context, { strokeStyle: this.quiet, fillStyle: this.quiet, lineWidth: 1.5 });
    for (const cited of paper.cites) this.paintLine(context, paper, cited, 9);
    for (const citing of paper.citedBy) this.paintLine(context, citing, paper, 9);
  }

  /** A line to the rim of the target's dot, with an arrowhead `head` pixels long. */
  paintLine(context, source, target, head) {
    const [from, to] = [this.onScreen(source), this.onScreen(target)];
    const tip = Math.hypot(to.x - from.x, to.y - from.y) - to.radius - 1;
    context.save();
    context.translate(from.x, from.y);
    context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    context.stroke(new Path2D(`M0 0H${tip - head}`));
    context.fill(new Path2D(`M${tip} 0l${-head} ${-head / 2.4}v${head / 1.2}z`));
    context.restore();
  }

  /** A name goes in the thick of a large island, and clear of a small one that it would hide. */
  paintTopicName(labels, topic) {
    const island = this.islands.get(topic);
    const { x, y } = this.network.canvasToDOM(island);
    const lines = topic.label.split(", ").map(shorten);
    const past = (reach) => (reach + 14) * this.scale + (lines.length * LINE_HEIGHT) / 2 + 2;
    const [over, clear] = [[y, y - 12, y + 12], [y - past(island.up), y + past(island.down)]];
    const heights = topic.members.length <= 12 ? [...clear, ...over] : [...over, ...clear];
    if (labels.inView(x, y)) labels.centred(lines, x, heights);
  }

  /** Topic names, then as many titles as there is room for between the dots. */
  paintNames(context) {
    const labels = new Labels(context, this.clearWidth, this.container.clientHeight, this.ground);
    if (!this.lit) {
      Object.assign(context, { font: "600 13px system-ui, sans-serif", fillStyle: this.ink });
      for (const topic of topics) this.paintTopicName(labels, topic);
      if (this.scale < MIN_TITLE_SCALE) return;
    }
    const visible = (this.lit ?? ranked)
      .map((paper) => ({ paper, ...this.onScreen(paper) }))
      .filter(({ x, y }) => labels.inView(x, y));
    if (visible.length > MAX_TITLES && this.scale < 2 * MIN_TITLE_SCALE) return;
    for (const { x, y, radius } of visible) labels.reserve(x, y, 0.8 * radius, 0.8 * radius);
    context.font = "12px system-ui, sans-serif";
    context.fillStyle = this.lit ? this.ink : this.quiet;
    for (const dot of visible.slice(0, MAX_TITLES)) labels.beside(shorten(dot.paper.title), dot);
  }
}
