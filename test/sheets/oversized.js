// Files of about 30 MB that ask for far more than that in memory or time.
const SIZE = 30_000_000;
const many = (piece, size = SIZE) => piece.repeat(size / piece.length);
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
  'empty elements': () => atlas(many('<a/>')),
  'fewer empty elements': () => atlas(many('<a/>', 9_000_000)),
  'nested elements': () => `<plist>${many('<a>')}`,
  attributes: () => atlas(many('<a b="" c="" d=""/>')),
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
  'lists of mixed items': () =>
    `{"frames":[${many(`[${'{},'.repeat(999)}${'"",'.repeat(3499)}0],`, 10_500_000)}0]}`,
  'elements as dense as a sheet may be': () =>
    atlas(many(`<b>${'<a c="" d=""/> '.repeat(999)}</b>`, 11_900_000)),
  'parsed lists that share their items': () => ({
    frames: Array.from({ length: 40 }).reduce((inner) => [inner, inner], []),
  }),
  spaces: () => `a${many(' ')}b`,
};
