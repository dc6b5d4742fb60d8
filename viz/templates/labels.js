// The labels of one frame, none of which overlaps another or runs off the map.

const LINE_HEIGHT = 15;

class Labels {
  boxes = [];

  constructor(context, width, height, halo) {
    Object.assign(this, { context, width, height });
    Object.assign(context, { textAlign: "center", textBaseline: "middle" });
    Object.assign(context, { strokeStyle: halo, lineWidth: 4, lineJoin: "round" });
  }

  inView(x, y) {
    return x > 0 && x < this.width && y > 0 && y < this.height;
  }

  reserve(x, y, halfWidth, halfHeight) {
    this.boxes.push({ x, y, halfWidth, halfHeight });
  }

  /** Write lines of text at the first of the heights that is free. */
  centred(lines, x, heights) {
    const halfWidth = this.halfWidthOf(lines);
    const inside = Math.min(Math.max(x, halfWidth + 4), this.width - halfWidth - 4);
    this.place(lines, heights.map((y) => [inside, y]));
  }

  /** Write the text on any free side of a dot. */
  beside(text, { x, y, radius }) {
    const [across, down] = [radius + this.halfWidthOf([text]) + 1, radius + 11];
    this.place([text], [[x + across, y], [x - across, y], [x, y + down], [x, y - down]]);
  }

  halfWidthOf(lines) {
    return Math.max(...lines.map((line) => this.context.measureText(line).width)) / 2 + 4;
  }

  /** Centre the lines on the first of the spots that is free, if any is. */
  place(lines, spots) {
    const [halfWidth, halfHeight] = [this.halfWidthOf(lines), (lines.length * LINE_HEIGHT) / 2 + 2];
    const spot = spots.find(([x, y]) =>
      this.inView(x - halfWidth, y - halfHeight) &&
      this.inView(x + halfWidth, y + halfHeight) &&
      this.boxes.every((box) =>
        Math.abs(box.x - x) >= box.halfWidth + halfWidth ||
        Math.abs(box.y - y) >= box.halfHeight + halfHeight));
    if (!spot) return;
    this.reserve(...spot, halfWidth, halfHeight);
    lines.forEach((line, index) => {
      const [x, y] = [spot[0], spot[1] + (index - (lines.length - 1) / 2) * LINE_HEIGHT];
      this.context.strokeText(line, x, y);
      this.context.fillText(line, x, y);
    });
  }
}
