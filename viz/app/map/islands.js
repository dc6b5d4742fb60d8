// The coastline of each topic. Every dot raises a small hill on a grid; a topic's land is where its
// own hills outweigh all others' by some height, and marching squares traces the edge of that.

const MOST_CELLS_ACROSS = 200;
const MOST_HILLS = 5000;
const RIVALRY = 1.3; // other topics' hills count this much against one, which leaves a strait
const HEIGHTS = [0.16, 1.1]; // of the shore and of the highland; a lone dot's hill is 1 high

/** For each topic's id, a path for each of HEIGHTS, in the units of the map. */
export function islands(members, gap, box) {
  if (!members.size) return new Map();
  const extent = Math.max(box.right - box.left, box.top - box.bottom);
  const radius = Math.max(2.4 * gap, extent / 45);
  const cell = Math.max(radius / 7, extent / MOST_CELLS_ACROSS);
  const margin = radius + 2 * cell;
  const [left, bottom] = [box.left - margin, box.bottom - margin];
  const grid = { left, bottom, cell, size: Math.ceil((extent + 2 * margin) / cell) + 1 };

  const step = Math.ceil([...members.values()].flat().length / MOST_HILLS);
  const lands = [...members].map(([topic, dots]) => [topic, hills(grid, dots, radius, step)]);
  const all = new Float32Array(grid.size ** 2);
  for (const [, own] of lands) for (let at = 0; at < all.length; at++) all[at] += own[at];
  const coasts = (own) => {
    for (let at = 0; at < all.length; at++) own[at] -= RIVALRY * (all[at] - own[at]);
    return HEIGHTS.map((height) => contour(grid, own, height));
  };
  return new Map(lands.map(([topic, own]) => [topic, coasts(own)]));
}

/** Every `step`th dot stands for that many. */
function hills({ left, bottom, cell, size }, dots, radius, step) {
  const heights = new Float32Array(size * size);
  const reach = radius / cell;
  for (const dot of dots.filter((_, at) => at % step === 0)) {
    const [x, y] = [(dot.x - left) / cell, (dot.y - bottom) / cell];
    for (let row = Math.ceil(y - reach); row < y + reach; row++) {
      for (let column = Math.ceil(x - reach); column < x + reach; column++) {
        const nearness =
          1 - ((column - x) * (column - x) + (row - y) * (row - y)) / (reach * reach);
        if (nearness > 0) heights[row * size + column] += step * nearness * nearness * nearness;
      }
    }
  }
  return heights;
}

function contour({ left, bottom, cell, size }, heights, level) {
  const onward = crossings(size, heights, level);
  const pointOn = (side) => {
    const [from, isUpright] = [side >> 1, side & 1];
    const to = from + (isUpright ? size : 1);
    const along = (level - heights[from]) / (heights[to] - heights[from]);
    const [column, row] = [from % size, Math.floor(from / size)];
    return [
      left + cell * (column + (isUpright ? 0 : along)),
      bottom + cell * (row + (isUpright ? along : 0)),
    ];
  };
  const path = new Path2D();
  for (const start of onward.keys()) {
    const ring = [];
    for (let side = start; onward.has(side);) {
      ring.push(pointOn(side));
      const next = onward.get(side);
      onward.delete(side);
      side = next;
    }
    addSmoothRing(path, ring);
  }
  return path;
}

/**
 * For each side of a cell at which the contour enters it, the side at which it leaves. The side to
 * the right of grid point n is numbered 2n, and the one above it 2n + 1.
 */
function crossings(size, heights, level) {
  const onward = new Map();
  const isLand = (at) => heights[at] > level;
  for (let at = 0; at < heights.length - size - 1; at++) {
    const here = isLand(at);
    if (here === isLand(at + 1) && here === isLand(at + size) && here === isLand(at + size + 1))
      continue;
    const land = [at, at + 1, at + size + 1, at + size].map(isLand);
    const sides = [2 * at, 2 * (at + 1) + 1, 2 * (at + size), 2 * at + 1];
    for (let entry = 0; entry < 4; entry++) {
      if (land[entry] || !land[(entry + 1) % 4]) continue;
      let exit = entry + 1;
      while (land[(exit + 1) % 4]) exit++;
      onward.set(sides[entry], sides[exit % 4]);
    }
  }
  return onward;
}

function addSmoothRing(path, ring) {
  const halfway = (at) =>
    ring.at(at).map((value, axis) => (value + ring[(at + 1) % ring.length][axis]) / 2);
  path.moveTo(...halfway(-1));
  ring.forEach((point, at) => path.quadraticCurveTo(...point, ...halfway(at)));
}
