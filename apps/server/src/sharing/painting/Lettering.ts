import { create, type Font } from 'fontkit';
import type { Wording } from '../Preview.ts';
import type { Assets } from './Assets.ts';
import { tag } from './svg.ts';

const CINZEL = ['latin', 'latin-ext'];
const INTER = [...CINZEL, 'cyrillic', 'cyrillic-ext', 'greek', 'greek-ext', 'vietnamese'];
/** Text that is too wide shrinks to this share of its size, and is then cut short. */
const SMALLEST = 0.55;
const GRAPHEMES = new Intl.Segmenter('en');

export interface Style {
  readonly face: 'heading' | 'body';
  readonly size: number;
  readonly maxWidth: number;
  readonly fill: string;
}

/** A line of text as outlines, from the origin along its baseline. */
export interface Line {
  readonly svg: string;
  readonly width: number;
}

interface Run {
  readonly font: Font;
  readonly text: string;
}

/** Sets text in the game's fonts. It gives outlines, so no player's text is ever in an SVG, and no system font is used. */
export class Lettering {
  readonly #faces: Record<Style['face'], readonly Font[]>;

  constructor(assets: Assets) {
    const open = (file: string): Font => create(assets.read(`${file}-normal.woff2`)) as Font;
    const inter = (wght: number): Font[] =>
      INTER.map((subset) => open(`inter-${subset}-wght`).getVariation({ wght }));
    this.#faces = {
      heading: [...CINZEL.map((subset) => open(`cinzel-${subset}-700`)), ...inter(700)],
      body: inter(550),
    };
  }

  set({ text, otherwise }: Wording, { face, size, maxWidth, fill }: Style): Line {
    const letters = this.#lettersOf(text, face) ?? this.#lettersOf(otherwise, face) ?? [];
    const ellipsis = this.#lettersOf('…', face) ?? [];
    let line = outline(letters);
    for (let kept = letters.length - 1; kept > 0 && line.width * size * SMALLEST > maxWidth; kept--)
      line = outline([...letters.slice(0, kept), ...ellipsis]);
    const scale = Math.min(size, maxWidth / line.width);
    return { svg: tag('g', { fill, transform: `scale(${scale})` }, line.svg), width: line.width * scale };
  }

  /** Ornaments that no font has, such as emoji, are left out. Without a letter it would be another name, so then it gives up. */
  #lettersOf(text: string, face: Style['face']): Run[] | undefined {
    const all = this.#faces[face];
    // A line that needs Inter for some of its letters looks better if it has it for all.
    const inter = all.slice(face === 'heading' ? CINZEL.length : 0);
    const needsInter = (letter: string): boolean =>
      all.findIndex((font) => canDraw(font, letter)) >= all.length - inter.length;
    const fonts = text.match(/\p{L}/gu)?.some(needsInter) ? inter : all;
    const letters: Run[] = [];
    for (const { segment } of GRAPHEMES.segment(text)) {
      // A letter under a pile of marks is drawn without them, and a fancy one as its plain form.
      const forms = [segment, segment.normalize('NFKC')].map((form) => form.replace(/\p{M}/gu, ''));
      const [letter] = forms.flatMap((form) =>
        fonts.filter((font) => canDraw(font, form)).map((font) => ({ font, text: form })),
      );
      if (letter) letters.push(letter);
      else if (/[\p{L}\p{N}]/u.test(segment)) return undefined;
    }
    const first = letters.findIndex((letter) => letter.text.trim());
    const last = letters.findLastIndex((letter) => letter.text.trim());
    return first < 0 ? undefined : letters.slice(first, last + 1);
  }
}

function canDraw(font: Font, text: string): boolean {
  return [...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}

/** At a size of 1. Neighbours in one font are set together, so that they are kerned. */
function outline(letters: readonly Run[]): Line {
  const runs: Run[] = [];
  for (const { font, text } of letters)
    runs.push({ font, text: (runs.at(-1)?.font === font ? runs.pop()?.text : '') + text });
  let [svg, width] = ['', 0];
  for (const { font, text } of runs) {
    const unit = 1 / font.unitsPerEm;
    const { glyphs, positions } = font.layout(text);
    glyphs.forEach(({ path }, index) => {
      svg += tag('path', { d: path.toSVG(), transform: `translate(${width}) scale(${unit} ${-unit})` });
      width += (positions[index]?.xAdvance ?? 0) * unit;
    });
  }
  return { svg, width };
}
