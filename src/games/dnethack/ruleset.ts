import type { SpellRules, WithMonsterMagic } from '../hack/index.ts';
import type { DNetHackTables } from './tables.ts';

export interface DNetHackMagic extends SpellRules {
  /** What decides the general list of a named monster. */
  readonly keyedBy: 'species' | 'id';
  /** False where only the lists are known, and not what their spells do. */
  readonly hasEffects: boolean;
}

export interface DNetHackRuleset extends WithMonsterMagic {
  readonly game: 'dnethack';
  readonly tables: DNetHackTables;
  readonly monsterMagic: DNetHackMagic;
}
