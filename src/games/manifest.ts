import type { Newcomers } from '../base/birth.ts';
import type { Hero } from '../base/hero.ts';
import type { Named } from '../base/names.ts';
import type { GameTables } from '../base/pack/table.ts';
import type { Game, Ruleset } from '../base/ruleset.ts';
import type { EncounterGame } from '../engine/game.ts';

/** All that the rest of the program knows of a game: plain data and lazy loaders. It loads no tables. */
export interface Manifest {
  readonly game: Game;
  /** As the game writes its own name. */
  readonly title: string;
  /** Games of one family take the same kind of hero, and write the same kind of dump. */
  readonly family: Family;
  /** The usual one has the game's bare name among its aliases. */
  readonly rulesets: readonly RulesetManifest[];
  /** The ready-made tables that its rulesets have, unless they list their own. */
  readonly readyTables: readonly string[];
  readonly dumps: Dumps;
  /** Absent where the hero's casting from books is not modelled. */
  readonly failureReads?: FailureReads;
  /** Whether a caster's id decides which list of spells it holds. */
  readonly listsGoById?: true;
  /** Whether its questions give the hero what role and race are born with, so that flags and forms need not. */
  readonly addsBirthGifts?: true;
  /** By table: a record as it is shown when two versions are compared, where its own fields would mislead. */
  comparedAs?(): Promise<RecordViews>;
  /** What a pack may change. */
  packTables(): Promise<GameTables>;
}

export type RecordViews = Readonly<Record<string, (record: never) => Named>>;

export type Family = 'hack' | 'angband';

export interface RulesetManifest {
  readonly id: string;
  readonly game: Game;
  readonly title: string;
  readonly aliases?: readonly string[];
  /** For a wiki page as written: the ruleset of the game that it describes. */
  readonly describes?: string;
  /** The ruleset that answers, for a dump of this one, what this one cannot. By default its game's usual one. */
  readonly borrowsFrom?: string;
  /** For a game's usual ruleset that is no longer what people play: the one that is. Its answers mention that. */
  readonly newer?: string;
  /** The wiki page to set beside it. */
  readonly wiki?: string;
  /**
   * The questions that it answers, besides those that every ruleset does. Where a question has several
   * kinds of implementation in questions/registry.ts, the value names one.
   */
  readonly questions: Readonly<Record<string, string | true>>;
  readonly readyTables?: readonly string[];
  /** Where its own tables lack these: the ruleset whose tables its heroes go by. */
  readonly borrows?: Readonly<Partial<Record<'items' | 'roles' | 'spells', string>>>;
  load(): Promise<Ruleset>;
  /** Absent if it cannot make a new hero. */
  newcomers?(ruleset: Ruleset): Promise<Newcomers>;
  /** Absent if it has no fights. `source` is the scenario or query, unchecked, for a game that takes tables from it. */
  fight?(ruleset: Ruleset, source: object): Promise<EncounterGame>;
}

/** What gives away a text that does not name its game, the reason in words, and the rulesets that it leaves. */
export type Sign = readonly [sign: RegExp, evidence: string, ...rulesets: string[]];

/** How a game's dumps and screens are known. */
export interface Dumps {
  /** Other ways in which it writes its name. */
  readonly names?: RegExp;
  /** Each ruleset with the last version for which it is the nearest, where 3.6 is 306. Null is for none. */
  readonly nearest: readonly (readonly [lastVersion: number, ruleset: string | null])[];
  /** Surest first. The first sign found decides, and later ones narrow its choice. */
  readonly signs?: readonly Sign[];
  /** Marks a text whose version number is not to be trusted, so that the signs decide. */
  readonly misnumbered?: RegExp;
  /** A game that we lack, whose texts are like this one's. */
  readonly lookalike?: { readonly sign: RegExp; readonly unless: RegExp; readonly named: string };
  /** For the game that a text of its family is from if nothing tells. Its signs are tried after its variants'. */
  readonly otherwise?: { readonly rulesets: readonly string[]; readonly evidence: string };
  /** What only this game's texts say of a hero, from the text as one line. */
  heroIn?(prose: string): Hero;
}

/** All that a failure formula reads of gear. `advise` treats items that agree in these, and in the ruleset's `castingTraits`, as one. */
export interface FailureReads {
  /** By slot, the fields of a worn piece's record. `slot` itself is there where any piece counts. */
  readonly worn: Readonly<Record<string, readonly string[]>>;
  /** The powers of items, worn or wielded. Whatever changes a casting attribute counts without being listed. */
  readonly powers: readonly string[];
  /** The items that can make a cast likelier, of which one is tried at a time in each place on the body. */
  readonly aids: readonly string[];
}
