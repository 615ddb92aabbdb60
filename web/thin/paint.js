// Draws a frame's items on a plain canvas, as assets/shaders/flat.frag does with WebGL.
const [BOX, OVAL, STAR, WEDGE, SPRITE, TEXT, CLIP] = [0, 1, 2, 3, 4, 5, 6], SHEET_SIDE = 512, BASELINE = 0.83;
export const sprites = Object.assign(new Image(), { src: 'made/sprites.png' });

/** @param {number} color */
const css = color => `#${(color >>> 0).toString(16).padStart(8, '0')}`;

/**
 * Path2D's own roundRect is newer than the browsers that this page is for.
 * @param {Path2D} path @param {number} x half the width @param {number} y half the height @param {number} wantedRadius
 */
function addRoundBox(path, x, y, wantedRadius) {
  const radius = Math.max(0, Math.min(wantedRadius, x, y));
  [[1, 1], [-1, 1], [-1, -1], [1, -1]].forEach(([across, down], quarter) =>
    path.arc(across * (x - radius), down * (y - radius), radius, quarter * Math.PI / 2, (quarter + 1) * Math.PI / 2));
}

/** The outline of a shape about its middle, drawn in by `inset`. @param {number[]} shape @param {number} inset */
function outline([kind, width, height, detail, second], inset) {
  const path = new Path2D(), x = Math.max(0, width / 2 - inset), y = Math.max(0, height / 2 - inset);
  if (kind === BOX) addRoundBox(path, x, y, detail / 2 - inset);
  if (kind === OVAL) path.ellipse(0, 0, x, y, 0, 0, 2 * Math.PI);
  if (kind === WEDGE) [[-x, y], [x, y], [(detail / 50 - 1) * x, -y]].forEach(([across, down]) => path.lineTo(across, down));
  for (let i = 0; kind === STAR && i < 2 * detail; i++) {
    const reach = x * (i % 2 ? 0.1 + second / 111 : 1);
    path.lineTo(reach * Math.sin(i * Math.PI / detail), -reach * Math.cos(i * Math.PI / detail));
  }
  path.closePath();
  return path;
}

/** @param {CanvasRenderingContext2D} pen @param {import('./frames.js').Item} item @param {number} scale */
function paintItem(pen, { fields, words }, scale) {
  const [top, left, width, height] = [...fields.subarray(0, 4)].map(quarters => quarters / 4);
  const [angle, detail, quarterLine, fill, lowBits, line, kind, blur, second] = fields.subarray(4);
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  if (kind === CLIP) {
    pen.restore();
    pen.save();
    pen.beginPath();
    pen.rect(left * scale, top * scale, width * scale, height * scale);
    return pen.clip();
  }
  pen.translate(left + width / 2, top + height / 2);
  pen.rotate(angle / 50);
  pen.fillStyle = css(fill);
  if (lowBits) {
    const shading = (pen.fillStyle = pen.createLinearGradient(0, -height / 2, 0, height / 2));
    [fill, fill ^ lowBits].forEach((color, end) => shading.addColorStop(end, css(color)));
  }
  Object.assign(pen, { strokeStyle: css(line), lineWidth: quarterLine / (kind === TEXT ? 2 : 4), lineJoin: 'round' });
  if (kind === SPRITE) {
    Object.assign(pen, { imageSmoothingEnabled: false, globalAlpha: (fill & 255) / 255 });
    pen.scale(Math.sign(width), 1);
    pen.drawImage(sprites, detail % SHEET_SIDE, Math.floor(detail / SHEET_SIDE), second % SHEET_SIDE, Math.floor(second / SHEET_SIDE),
      -Math.abs(width) / 2, -height / 2, Math.abs(width), height);
    pen.globalAlpha = 1;
  } else if (kind === TEXT) {
    pen.font = `${height}px ${detail ? '' : 'Round, '}Code, sans-serif`;
    if (quarterLine) pen.strokeText(words, -width / 2, (BASELINE - 0.5) * height, width + 1);
    pen.fillText(words, -width / 2, (BASELINE - 0.5) * height, width + 1);
  } else {
    const shape = [kind, width, height, detail, second], rings = blur ? 5 : 1; // a blur is a few faint copies
    pen.globalAlpha = blur ? 0.24 : 1;
    for (let ring = 0; ring < rings; ring++) pen.fill(outline(shape, blur * (ring / 2.5 - 0.8) + quarterLine / 16));
    pen.globalAlpha = 1;
    if (quarterLine) pen.stroke(outline(shape, quarterLine / 8));
  }
}

/** @param {CanvasRenderingContext2D} pen @param {import('./frames.js').Item[]} items @param {number} scale */
export function paint(pen, items, scale) {
  pen.save();
  for (const item of items) paintItem(pen, item, scale);
  pen.restore();
}
