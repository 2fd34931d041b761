import type { Dice } from '../../chance/index.ts';
import type {
  Attack,
  Caster,
  Casting,
  Caveat,
  Effect,
  MonsterSpell,
  SpellRules,
  Target,
  Useless,
  WithMonsterMagic,
} from '../hack/index.ts';
import type { DNetHackSpell, DNetHackTables } from './tables.ts';

/** A casting attack up to its effect. Gives the spell, if it comes off. */
type Begin = (
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  attack: Attack,
) => MonsterSpell | undefined;

export interface DNetHackMagic extends SpellRules {
  /** What decides the general list of a named monster. */
  readonly keyedBy: 'species' | 'id';
  /** False where only the lists are known, and not what their spells do. */
  readonly hasEffects: boolean;
  /** The effects that read a table. */
  tabledEffects(tables: DNetHackTables): Readonly<Record<string, Effect>>;
  readonly fixed: Casting['fixed'];
  uselessnessOf(spell: DNetHackSpell): Useless;
  readonly judgesTwice?: boolean;
  readonly begin: Begin;
  readonly beginOnTheMove?: Begin;
  readonly caveats?: {
    readonly ofSpells: ReadonlyMap<string, readonly Caveat[]>;
    readonly ofCaster?: (caster: Caster) => readonly Caveat[];
  };
}

export interface DNetHackRuleset extends WithMonsterMagic {
  readonly game: 'dnethack';
  readonly tables: DNetHackTables;
  readonly monsterMagic: DNetHackMagic;
}
