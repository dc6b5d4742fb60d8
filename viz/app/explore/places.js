// Where the papers of a small graph stand in a box of the screen, with their names apart.

const SWEEPS = 120;
const PUSHES = 300;
const NAME_HEIGHT = 19; // pixels, as are the next three
const LETTER_WIDTH = 6.6;
const DOT_ROOM = 22;
const BOLD = 1.2; // times as wide
const COLUMN_ROWS = 2; // a column of a timeline is as wide as so many rows are high
const MARGIN = { top: 18, bottom: 40, side: 16 };

/** Lengths of ties become distances, as nearly as a plane allows (stress majorization). */
export function byLikeness(ids, ties) {
  const wanted = distances(ids, ties);
  const points = ids.map((_, at) => {
    const [radius, angle] = [Math.sqrt(at), 2.4 * at];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  for (let sweep = 0; sweep < SWEEPS && ids.length > 1; sweep++) {
    points.forEach((point, at) => {
      let [x, y, total] = [0, 0, 0];
      points.forEach((other, to) => {
        if (to === at) return;
        const [dx, dy, weight] = [point.x - other.x, point.y - other.y, wanted[at][to] ** -2];
        const stretch = wanted[at][to] / (Math.hypot(dx, dy) || 1);
        x += weight * (other.x + stretch * dx);
        y += weight * (other.y + stretch * dy);
        total += weight;
      });
      Object.assign(point, { x: x / total, y: y / total });
    });
  }
  return points;
}

/** The shortest way between each two (Floyd and Warshall). Pieces that nothing joins stay near. */
function distances(ids, ties) {
  const table = ids.map((_, at) => ids.map((_, to) => (at === to ? 0 : 8)));
  for (const { source, target, similarity } of ties) {
    const [at, to] = [ids.indexOf(source), ids.indexOf(target)];
    table[at][to] = table[to][at] = 3 - 2.4 * (similarity ?? 0.2);
  }
  for (const [via, onward] of table.entries())
    for (const row of table)
      for (const to of row.keys()) row[to] = Math.min(row[to], row[via] + onward[to]);
  return table;
}

/**
 * The points in pixels, with room for each one's name to its right. With `years`, each distinct
 * year gets a column, oldest first and the unknown last, and `columns` says where those are.
 */
export function fitted(points, names, { width, height }, years = null) {
  const widthOf = ({ text, isBold }) => DOT_ROOM + text.length * LETTER_WIDTH * (isBold ? BOLD : 1);
  const widths = names.map(widthOf);
  const [left, right] = [MARGIN.side, Math.max(width - Math.max(...widths), 2 * MARGIN.side)];
  const [top, bottom] = [MARGIN.top, height - MARGIN.bottom];
  const known = inOrder(years);
  const across = spread(years?.map((year) => known.indexOf(year)) ?? points.map(({ x }) => x));
  const down = spread(points.map(({ y }) => y));
  const spots = points.map((_, at) => ({
    x: left + across[at] * (right - left),
    y: top + down[at] * (bottom - top),
    width: widths[at],
  }));
  for (let push = 0; push < PUSHES && pushApart(spots); push++)
    for (const spot of spots) spot.y = Math.min(Math.max(spot.y, top), bottom);
  return { spots, columns: known.map((year) => ({ year, x: spots[years.indexOf(year)].x })) };
}

/** A chain, running down and to the right. */
export function staircase(count) {
  return Array.from({ length: count }, (_, at) => ({ x: at, y: at }));
}

/** A column of papers for each year, in which those of one topic stand together. */
export function timeline(papers) {
  const known = inOrder(papers.map(({ year }) => year));
  const byTopic = papers.toSorted((a, b) => (a.topic ?? Infinity) - (b.topic ?? Infinity) || 0);
  const columns = Map.groupBy(byTopic, ({ year }) => year);
  return papers.map((paper) => ({
    x: COLUMN_ROWS * known.indexOf(paper.year),
    y: -columns.get(paper.year).indexOf(paper),
  }));
}

function inOrder(years) {
  return [...new Set(years)].sort((a, b) => (a ?? Infinity) - (b ?? Infinity));
}

function spread(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => (high > low ? (value - low) / (high - low) : 0.5));
}

/** Only up and down, so that years stay in their columns. Returns whether any two overlapped. */
function pushApart(spots) {
  let overlapped = false;
  spots.forEach((one, at) => {
    for (const other of spots.slice(at + 1)) {
      const lacking = NAME_HEIGHT - Math.abs(one.y - other.y);
      if (lacking <= 0 || one.x > other.x + other.width || other.x > one.x + one.width) continue;
      const push = (lacking / 2 + 0.5) * (Math.sign(one.y - other.y) || 1);
      [one.y, other.y, overlapped] = [one.y + push, other.y - push, true];
    }
  });
  return overlapped;
}
