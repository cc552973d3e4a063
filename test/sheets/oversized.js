// Files of about 30 MB that ask for far more than that in memory or time.
const SIZE = 30_000_000;
const many = (piece, size = SIZE) => piece.repeat(size / piece.length);
const numbered = (pieceOf) => {
  const count = Math.floor(SIZE / pieceOf(1e6).length);
  return Array.from({ length: count }, (_, n) => pieceOf(n)).join('');
};
const FRAME = '{"frame":{"x":0,"y":0,"w":1,"h":1},"duration":1}';
const atlas = (body) => `<TextureAtlas>${body}</TextureAtlas>`;

export const OVERSIZED = {
  'empty frames': () => `{"frames":[${many('{},')}{}]}`,
  'empty frames by name': () => `{"frames":{${many('"":{},')}"":{}}}`,
  'empty lists': () => `{"frames":[${many('[],')}[]]}`,
  numbers: () => `{"frames":[${many('0,')}0]}`,
  'many short lists': () => `{"frames":[${many(`[${'0,'.repeat(200)}0],`)}0]}`,
  escapes: () => `{"frames":"${many('\\n')}"}`,
  'nested lists': () => many('['),
  'nested objects': () => many('{"a":'),
  'tiny frames': () => `{"frames":{${many(`"":${FRAME},`)}"":{}}}`,
  'a tag on every layer': () => {
    const frames = Array.from({ length: 5000 }, (_, n) => `"h (l${n}) 0.ase":${FRAME}`);
    const tags = Array(5000)
      .fill('{"name":"t","from":0,"to":0}')
      .fill('{"name":"t","from":0,"to":1}', 0, 1);
    const layers = frames.map((_, n) => `{"name":"l${n}"}`);
    return `{"frames":{${frames}},"meta":{"frameTags":[${tags}],"layers":[${layers}]}}`;
  },
  'empty elements': () => atlas(many('<a/>')),
  'fewer empty elements': () => atlas(many('<a/>', 9_000_000)),
  'nested elements': () => `<plist>${many('<a>')}`,
  attributes: () => atlas(`<a ${numbered((n) => `a${n}="" `)}/>`),
  entities: () => atlas(many('&lt;')),
  'bare marks in names': () => atlas(many(`<a name="${'&'.repeat(400)}"/>`)),
  'one long text': () => `<TextureAtlas>${many('a')}`,
  'one long line with a slip at its end': () =>
    `<TextureAtlas>${many(`<a>${'b'.repeat(999)}</a>`)}<`,
  'emoji in comments': () => `<TextureAtlas>${many(`<!--${'🙂'.repeat(99)}-->\n`, SIZE / 2)}`,
  'plist values': () => `<plist><dict><key/><array>${many('<true/>')}</array></dict></plist>`,
  'a long tuple': () => `a.png\nb\nbounds:0,${many(',')}`,
  'blank lines': () => `a.png\nsize:1,1${many('\n')}`,
  'carriage returns': () => `a.png\nsize:1,1${many('\r')}`,
  regions: () => `a.png\n${many('a\nbounds:0,0,1,1\n')}`,
  'fewer regions': () => `a.png\n${many('a\nbounds:0,0,1,1\n', 20_000_000)}`,
  'lists just under the limits': () =>
    `{"frames":[${many(`[${'{},'.repeat(999)}${'"",'.repeat(3499)}0],`, 10_500_000)}0]}`,
  'elements just under the limits': () =>
    atlas(many(`<b>${'<a c="" d=""/> '.repeat(999)}</b>`, 11_900_000)),
  'parsed lists that share their items': () => ({
    frames: Array.from({ length: 40 }).reduce((inner) => [inner, inner], []),
  }),
  spaces: () => `a${many(' ')}b`,
};
