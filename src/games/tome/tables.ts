import type { Named } from '../../base/names.ts';
import type { DiceSpec } from './arithmetic.ts';
import type { SchoolTables } from './schools/tables.ts';

export interface Blow {
  readonly method: string;
  readonly effect: string;
  readonly dice: DiceSpec;
}

export interface BodyParts {
  readonly weapon: number;
  readonly torso: number;
  readonly arms: number;
  readonly fingers: number;
  readonly head: number;
  readonly legs: number;
}

/** A kind of monster: one record of `r_info.txt`. */
export interface Race {
  readonly index: number;
  readonly name: string;
  readonly symbol: string;
  readonly color: string;
  readonly level: number;
  readonly rarity: number;
  readonly exp: number;
  /** Relative to normal. */
  readonly speed: number;
  readonly hitDice: DiceSpec;
  readonly ac: number;
  readonly blows: readonly Blow[];
  readonly bodyParts: BodyParts;
  readonly spellPercent: number;
  readonly spells: readonly string[];
  readonly flags: readonly string[];
  /** From how many squares it notices the hero; 20 if left out. */
  readonly notices?: number;
  /** The spells and flags of its record in a race file that we do not know, as they are written there. */
  readonly unknown?: readonly string[];
}

/** A race of a user's file whose record could not be read. */
export interface UnreadRace {
  readonly index: number;
  readonly name: string;
  readonly fault: string;
}

/** What a blow's effect does to the hero, and what it becomes when a symbiote or a possessed body deals it. */
export interface BlowEffect extends Named {
  /** Null for a blow that cannot miss. */
  readonly power: number | null;
  readonly rebelPower: number | null;
  readonly harms: 'hp' | 'sanity' | null;
  readonly acReduces: boolean;
  /** The first word of the hero's resistance and immunity. */
  readonly resistedAs: string | null;
  readonly symbiotePower: number | null;
  readonly bodyPower: number | null;
  readonly symbioteElement: string | null;
  readonly bodyElement: string | null;
  readonly outgoingAcReduces: boolean;
}

export interface BlowMethod extends Named {
  readonly cuts: boolean;
  readonly stuns: boolean;
  readonly endsRound: boolean;
}

/** With H the hero's level: `dice`d(`sides` + `sidesPerLevel` H) + `plus` + `perLevel` H + `perThreeLevels` (H / 3). */
export interface Amount {
  readonly dice?: number;
  readonly sides?: number;
  readonly sidesPerLevel?: number;
  readonly plus?: number;
  readonly perLevel?: number;
  readonly perThreeLevels?: number;
}

interface PowerBase extends Named {
  readonly tier: 'minor' | 'major';
  /** Ten times a possessor's price. */
  readonly mana: number;
}

export interface Projection extends PowerBase {
  readonly shape: 'ball' | 'bolt' | 'beam' | 'burst';
  readonly element: string;
  readonly amount: Amount;
  readonly radius: number;
  /** The radius grows by 1 every so many hero levels. */
  readonly radiusStep?: number;
  readonly powerfulRadiusStep?: number;
}

/** A race's spell, as the hero can use it. */
export type Power =
  | Projection
  | (PowerBase & { readonly shape: 'summon'; readonly summons: string; readonly count: number })
  | (PowerBase & { readonly shape: 'haste'; readonly amount: Amount; readonly speedBonus: number })
  | (PowerBase & { readonly shape: 'heal'; readonly amount: Amount })
  | (PowerBase & { readonly shape: 'teleport'; readonly amount: Amount })
  | (PowerBase & { readonly shape: 'other' });

/** What a monster goes by when it chooses a spell. */
export type SpellKind = 'escape' | 'heal' | 'tactic' | 'summon' | 'attack' | 'haste' | 'annoy';

/** The sum of its parts, each 0 if left out. L is the caster's level. */
export interface SpellAmount {
  readonly base?: number;
  readonly dice?: number;
  readonly sides?: number;
  /** `[n, d]` is L n / d. */
  readonly timesLevel?: readonly number[];
  /** `[n, d]` is one die of L n / d sides. */
  readonly rollTimesLevel?: readonly number[];
  /** A breath is the caster's present hit points over this, and at most `cap`. */
  readonly hpDivisor?: number;
  readonly cap?: number;
}

/** A race's spell, as a monster casts it. Each `effect` reads the fields that it needs. */
export interface MonsterSpell extends Named {
  readonly kinds: readonly SpellKind[];
  /** A breath, an arrow or the like: it is often passed over, and never fumbled. */
  readonly innate?: boolean;
  /** A smart race that is nearly dead may keep to these. */
  readonly desperate?: boolean;
  readonly needsClearShot?: boolean;
  readonly effect: string;
  readonly amount?: SpellAmount;
  readonly element?: string;
  readonly radius?: number;
  readonly powerfulRadius?: number;
  /** Of a teleport. */
  readonly range?: number;
  readonly summons?: string;
  readonly count?: number;
}

/** An element as it reaches one monster. */
export interface ElementHit {
  readonly element: string;
  /** At the centre. */
  readonly amount: number;
  readonly race: Pick<Race, 'name' | 'symbol' | 'flags' | 'spells'>;
  /** The monster's. */
  readonly level: number;
  readonly heroLevel: number;
  /** From the centre of a ball; 0 if left out. */
  readonly distance?: number;
  /** Whether another monster dealt it, and not the hero. */
  readonly byMonster?: boolean;
}

/** What an element does to a monster. Each figure that is left out is 0. */
export interface Impact {
  readonly damage: number;
  readonly reaction?: 'immune' | 'resists' | 'suffers';
  readonly poison?: number;
  readonly cut?: number;
  readonly stun?: number;
  readonly confusion?: number;
  readonly fear?: number;
  readonly sleep?: number;
  /** How far it is sent. */
  readonly teleport?: number;
  readonly slows?: boolean;
  readonly pushes?: boolean;
  readonly polymorphs?: boolean;
}

/** What one value of a stat gives. Each field is named for the stat that it is read by. */
export interface StatRow {
  readonly stat: number;
  readonly conHp: number;
  readonly conRecovery: number;
  readonly dexAc: number;
  readonly dexGuard: number;
  readonly intBonus: number;
  readonly intMana: number;
  readonly intMinFail: number;
  readonly intRegen: number;
  readonly wisControl: number;
  readonly wisSave: number;
}

export type EnchantStat = 'toHit' | 'toDam' | 'toAc' | 'pval';

export interface Scroll extends Named {
  readonly item: 'weapon' | 'armour';
  /** For each number that it works on, in order, the range of attempts. */
  readonly attempts: readonly { readonly stat: EnchantStat; readonly min: number; readonly max: number }[];
}

export interface TomeTables extends SchoolTables {
  readonly monsters: readonly Race[];
  readonly blowEffects: readonly BlowEffect[];
  readonly blowMethods: readonly BlowMethod[];
  /** In menu order. */
  readonly powers: readonly Power[];
  readonly monsterSpells: readonly MonsterSpell[];
  readonly scrolls: readonly Scroll[];
  /** From a stat of 3 up. */
  readonly stats: readonly StatRow[];
  /** Energy a game turn, from a speed of -110 up. */
  readonly energy: readonly number[];
  /** Failures in a thousand attempts, from +0 up. */
  readonly enchantFailure: { readonly bonus: readonly number[]; readonly pval: readonly number[] };
}
