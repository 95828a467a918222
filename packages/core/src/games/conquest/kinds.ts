export const ARTS = [
  ...['spears', 'irrigation', 'woodcraft', 'fletching', 'medicine'],
  ...['riding', 'walls', 'roads', 'bronze', 'markets'],
  ...['engineering', 'mail', 'tactics', 'monsterLore', 'conscription'],
] as const;

/** Of these, a side scores each turn for what it holds when that turn ends. */
export const HOLDINGS = ['centre', 'invasion', 'highlands', 'cities', 'fields'] as const;
/** Of these, a side scores as it does the deed. */
export const DEEDS = ['slaughter', 'hunt', 'champion', 'muster', 'learning'] as const;
export const TRIALS = [...HOLDINGS, ...DEEDS] as const;

export const GLORY_SOURCES = ['shrines', 'kills', 'monsters', 'dragon', 'trials'] as const;
/** What a side can be rewarded for. */
export const FEATS = ['kill', 'fallenHero', 'lair', 'raider', 'dragon', 'pillage', 'harvest'] as const;

export type Art = (typeof ARTS)[number];
export type Holding = (typeof HOLDINGS)[number];
export type Deed = (typeof DEEDS)[number];
export type TrialKind = (typeof TRIALS)[number];
export type GlorySource = (typeof GLORY_SOURCES)[number];

/** What counters and perks know a unit by. */
export type Arm = 'foot' | 'spear' | 'bow' | 'horse' | 'engine' | 'hero' | 'civilian';
