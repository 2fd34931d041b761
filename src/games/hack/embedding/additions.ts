import * as v from 'valibot';
import { argument, callable } from '../../../base/arguments.ts';
import { find } from '../../../base/names.ts';
import { Refusal } from '../../../base/refusal.ts';
import { name as anyName, decimal, fields, oneOf, yesOrNo } from '../../../base/schema.ts';
import { quote } from '../../../base/text.ts';
import {
  type Casting,
  castingOf,
  type Effect,
  type ListKind,
  never,
  type Useless,
  type WithMonsterMagic,
} from '../casting/monster/casting.ts';
import { LEVEL } from './family.ts';
import { checkMagic } from './monsters.ts';

// A game's own magic. Each function gives a new ruleset, and leaves the old one as it was.

/** The ruleset in which a spell of its lists does something else. */
export function withEffect<R extends WithMonsterMagic>(ruleset: R, spell: string, effect: Effect): R {
  checkMagic(ruleset);
  argument('spell', anyName, spell);
  argument('effect', callable, effect);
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

const NEW_SPELL = fields({
  name: anyName,
  effect: callable,
  list: oneOf(['mage', 'cleric', 'psionic']),
  oneIn: decimal(1, 1e9),
  fromLevel: v.optional(LEVEL),
  directed: v.optional(yesOrNo),
  useless: v.optional(callable),
});

/** The ruleset whose casters also know a spell of your own. */
export function withSpell<R extends WithMonsterMagic>(ruleset: R, added: NewSpell): R {
  checkMagic(ruleset);
  const { list, oneIn } = argument('spell', NEW_SPELL, added);
  const { name, effect, fromLevel = 1, directed = true, useless = never } = added;
  if (castingOf(ruleset).spells.has(name)) {
    throw new Refusal('impossible', `${quote(name)} is already a spell; withEffect can change it`, 'name');
  }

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
