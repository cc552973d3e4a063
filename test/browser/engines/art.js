// Pictures as rows of letters, one for each pixel.

export const SIZE = 32;

const PALETTE = {
  '.': '000000',
  R: 'ff0000',
  G: '00ff00',
  B: '0000ff',
  Y: 'ffff00',
  C: '00ffff',
  M: 'ff00ff',
  W: 'ffffff',
  O: 'ff8000',
  h: '808080',
};

export function paint(rows) {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [rows[0].length, rows.length];
  const context = canvas.getContext('2d');
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      context.fillStyle = `#${PALETTE[letter]}`;
      if (letter !== '.') context.fillRect(x, y, 1, 1);
    }),
  );
  return canvas;
}

/** What the engine has drawn. Call it in the same task as the frame, before WebGL clears it. */
export function look(x, y, width = 1, height = 1) {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(document.querySelector('canvas'), -x, -y);
  const lettersOf = (row) =>
    Array.from({ length: width }, (_, column) =>
      letterOf(context.getImageData(column, row, 1, 1).data),
    );
  return Array.from({ length: height }, (_, row) => lettersOf(row).join('')).join('\n');
}

function letterOf(pixel) {
  const isNear = (hex) =>
    hex.match(/../g).every((pair, index) => Math.abs(parseInt(pair, 16) - pixel[index]) <= 2);
  return Object.keys(PALETTE).find((letter) => isNear(PALETTE[letter])) ?? '?';
}
