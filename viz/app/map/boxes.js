// Rectangles of the screen, as `{ left, top, width, height }`.

export function square(x, y, radius) {
  return { left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius };
}

export function overlap(a, b, padding = 0) {
  return (
    a.left < b.left + b.width + padding &&
    b.left < a.left + a.width + padding &&
    a.top < b.top + b.height + padding &&
    b.top < a.top + a.height + padding
  );
}

/** From a point to the nearest point of a box. */
export function distance({ left, top, width, height }, x, y) {
  const [dx, dy] = [
    Math.max(left - x, 0, x - left - width),
    Math.max(top - y, 0, y - top - height),
  ];
  return Math.sqrt(dx * dx + dy * dy);
}

/** Spots for a label below, above, right and left of a box. */
export function around({ left, top, width, height }, label, space) {
  const [centred, level] = [left + (width - label.width) / 2, top + (height - label.height) / 2];
  return [
    { left: centred, top: top + height + space },
    { left: centred, top: top - label.height - space },
    { left: left + width + space + 2, top: level, align: "left" },
    { left: left - label.width - space - 2, top: level, align: "right" },
  ];
}
