import { find } from '../../../core/names.ts';
import { Refusal, within } from '../../../core/refusal.ts';
import { quote } from '../../../core/text.ts';
import {
  type Casting,
  castingOf,
  type Effect,
  type ListKind,
  never,
  type Useless,
  type WithMonsterMagic,
} from './casting.ts';

// A game's own magic. Each function gives a new ruleset, and leaves the old one as it was.

/** The ruleset in which a spell of its lists does something else. */
export function withEffect<R extends WithMonsterMagic>(ruleset: R, spell: string, effect: Effect): R {
  const { effects } = ruleset.monsterMagic;
  const name = find(Object.keys(effects), spell, { kind: 'monster spell', path: 'spell', rules: ruleset.id });
  return { ...ruleset, monsterMagic: { ...ruleset.monsterMagic, effects: { ...effects, [name]: effect } } };
}

export interface NewSpell {
  readonly name: string;
  readonly effect: Effect;
  /** The casters that know it. */
  readonly list: ListKind;
  /** It takes one draw in this many. The game's own spells share the rest as they did. */
  readonly oneIn: number;
  /** The least level that casts it; 1 unless given. */
  readonly fromLevel?: number;
  /** Whether it is aimed at the target, and so never cast on the move; true unless given. */
  readonly directed?: boolean;
  /** When the caster would rather draw again; never, unless given. */
  readonly useless?: Useless;
}

const LIST_KINDS: readonly ListKind[] = ['mage', 'cleric', 'psionic'];

/** The ruleset whose casters also know a spell of your own. */
export function withSpell<R extends WithMonsterMagic>(ruleset: R, added: NewSpell): R {
  const { name, effect, fromLevel = 1, directed = true, useless = never } = added;
  if (castingOf(ruleset).spells.has(name)) {
    throw new Refusal('impossible', `${quote(name)} is already a spell; withEffect can change it`, 'name');
  }
  const list = find(LIST_KINDS, added.list, { kind: 'list', path: 'list' });
  const oneIn = within(added.oneIn, 1, Number.MAX_SAFE_INTEGER, 'oneIn');
  const spell = { name, effect, directed, useless };
  const rules = ruleset.monsterMagic;

  const join = (whole: WithMonsterMagic): Casting => {
    const casting = rules.join(whole);
    const own = { ...spell, effect: whole.monsterMagic.effects[name] ?? effect };
    return {
      ...casting,
      spells: new Map([...casting.spells, [name, own]]),
      draw: (dice, caster, target, kind) =>
        kind === list && caster.level >= fromLevel && dice.chance(1, oneIn)
          ? own
          : casting.draw(dice, caster, target, kind),
      settle: (dice, caster, target, kind, drawn) =>
        drawn === own ? own : (casting.settle?.(dice, caster, target, kind, drawn) ?? drawn),
    };
  };
  return { ...ruleset, monsterMagic: { ...rules, effects: { ...rules.effects, [name]: effect }, join } };
}
