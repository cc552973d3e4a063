// What the duel looks like: its sprites, and the clips that play on them.
import { type Action, flipbook } from 'cueframe';
import { showSheet } from 'cueframe/pixi';
import type { Sheet } from 'cueframe/sheets';
import { Container, Graphics, Sprite, Texture } from 'pixi.js';
import type { Atlas } from '../art/atlas.js';
import { paintEffects } from '../art/effects.js';
import { paintKnight } from '../art/knight.js';
import { BRAZIERS, SCENE, paintRuins } from '../art/ruins.js';
import { paintWarlock } from '../art/warlock.js';

function textureOf(canvas: HTMLCanvasElement): Texture {
  const texture = Texture.from(canvas);
  texture.source.scaleMode = 'nearest';
  return texture;
}

/** The clips of one sheet. */
class Clips {
  private readonly sheet: Sheet;
  private readonly show: (sprite: Sprite, image: string) => void;

  constructor({ sheet, canvas }: Atlas) {
    this.sheet = sheet;
    this.show = showSheet(sheet, textureOf(canvas));
  }

  flipbook(name: string): Action<Sprite> {
    return flipbook(this.sheet.clip(name), { show: this.show });
  }

  showFirstImage(sprite: Sprite, name: string): void {
    this.show(sprite, this.sheet.clip(name).frames[0]!.name);
  }
}

export class Arena {
  readonly clips = {
    knight: new Clips(paintKnight()),
    warlock: new Clips(paintWarlock()),
    effects: new Clips(paintEffects()),
  };
  readonly knight = new Sprite({ x: 124, y: SCENE.ground });
  readonly warlock = new Sprite({ x: 166, y: SCENE.ground });
  readonly bolt = new Sprite({ visible: false });
  readonly spark = new Sprite({ x: 160, y: SCENE.ground - 19, visible: false });
  readonly flames = BRAZIERS.map(([x, y]) => new Sprite({ x, y }));
  readonly world = new Container();
  private readonly sprites = [...this.flames, this.warlock, this.knight, this.bolt, this.spark];

  constructor() {
    const shadows = new Graphics();
    for (const { x, y } of [this.knight, this.warlock]) shadows.ellipse(x, y + 1, 13, 2.5);
    shadows.fill({ color: 0x120d22, alpha: 0.55 });
    this.world.addChild(new Sprite(textureOf(paintRuins())), shadows, ...this.sprites);
    // A flipbook shows its first image on its first tick, and the timeline goes back to before that.
    for (const flame of this.flames) this.clips.effects.showFirstImage(flame, 'flame');
    this.reset();
  }

  /** The fighters stand, and nothing is in the air. */
  reset(): void {
    this.clips.knight.showFirstImage(this.knight, 'idle');
    this.clips.warlock.showFirstImage(this.warlock, 'idle');
    this.bolt.visible = this.spark.visible = false;
  }

  /** Returns a function that puts everything back as it is now. */
  save(): () => void {
    const worldY = this.world.y;
    const saved = this.sprites.map(({ x, y, visible, texture }) => ({ x, y, visible, texture }));
    return () => {
      this.world.y = worldY;
      this.sprites.forEach((sprite, index) => Object.assign(sprite, saved[index]));
    };
  }

  /** The picture in words, for those who cannot see it. */
  describe(): string {
    return [this.knight, this.warlock].map(({ texture }) => texture.label).join(', ');
  }
}
