import { type ChatSetting, fail, type Refused } from '@lairlands/protocol';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

export interface ChatRules {
  readonly setting: ChatSetting;
  /** The operator's own, in any language. Each counts only as a whole word. */
  readonly rudeWords?: readonly string[];
  readonly fineWords?: readonly string[];
}

/** The library finds something rude in each of these. The first three are the game's own. */
const INNOCENT = `cumae annals bestial assyria cockpit cumin cummings dickinson fukuoka penistone pussycat retardant shiitake vandyke`;

const WORD_START = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})|[_-]/gu;

/** With a space at each end of each word, and no case or accents. */
function wordsOf(text: string): string {
  const plain = text.normalize('NFKD').replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
  return ` ${plain
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .join(' ')
    .trim()} `;
}

/** What the operator's chat setting lets players write. */
export class WordFilter {
  readonly setting: ChatSetting;
  readonly #english: RegExpMatcher | undefined;
  readonly #rudeWords: readonly string[];

  constructor({ setting, rudeWords = [], fineWords = [] }: ChatRules = { setting: 'on' }) {
    this.setting = setting;
    this.#rudeWords = rudeWords.map(wordsOf);
    if (setting === 'on') return;
    const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
    this.#english = new RegExpMatcher({
      ...englishRecommendedTransformers,
      blacklistedTerms,
      whitelistedTerms: [
        ...whitelistedTerms,
        ...INNOCENT.split(' '),
        ...fineWords.map((word) => word.toLowerCase()),
      ],
    });
  }

  whyNot(what: 'line' | 'name' | 'hero’s name' | 'handle' | 'title', text: string): Refused | undefined {
    // A name often runs its words together.
    const word = this.#rudeWordIn(text) ?? this.#rudeWordIn(text.replace(WORD_START, ' '));
    return word
      ? fail('rudeWord', `This server does not allow “${word}” in a ${what}. Please choose other words.`)
      : undefined;
  }

  #rudeWordIn(text: string): string | undefined {
    if (!this.#english) return undefined;
    const found = this.#english
      .getAllMatches(text)
      .map(({ startIndex, endIndex }) => text.slice(startIndex, endIndex + 1))
      // The library reads digits as letters, but 455 gold is only gold.
      .find((word) => /\p{L}/u.test(word));
    const words = wordsOf(text);
    return found ?? this.#rudeWords.find((word) => words.includes(word))?.trim();
  }
}
