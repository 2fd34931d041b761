import { Refusal } from '../../../base/refusal.ts';
import type { Dice } from '../../../chance/index.ts';
import type { Caster, Target } from '../../hack/index.ts';
import {
  baseDamage,
  type Casting,
  drawOwnSpell,
  type Effect,
  effectOf,
  type Inventable,
  inventedSpell,
  isInvented,
  type ListKind,
  type MonsterSpell,
  never,
  resists,
  type SpellRules,
  type Useless,
  type WithMonsterMagic,
} from '../../hack/index.ts';

/** A spell's place on a list. */
export interface ListEntry extends Inventable {
  readonly name: string;
  /** The spell whose effect it has, if not its own. */
  readonly effect?: string;
  /** Absent for a pack's spell that only monsters' own lists hold. */
  readonly list?: 'mage' | 'cleric';
  /** The values of the draw that lead to it. */
  readonly slots: readonly number[];
  readonly directed: boolean;
  readonly hostileOnly: boolean;
  readonly needsSight: boolean;
}

export interface SpellList {
  /** The spell of each slot. Where two entries claim one, the later has it. */
  readonly slots: readonly MonsterSpell[];
  readonly top: number;
}

/** The rules that a version of NetHack brings to its lists. */
export interface MonsterMagic extends SpellRules {
  readonly useless: Readonly<Record<string, Useless>>;
  /** A caster gives up a fixed attack that it has seen resisted. */
  readonly learns: boolean;
  draw(dice: Dice, level: number, list: SpellList, target: Target, kind: ListKind): MonsterSpell;
  settle?(dice: Dice, caster: Caster, target: Target, list: SpellList, drawn: MonsterSpell): MonsterSpell;
}

export interface MonsterMagicTables {
  readonly monsterSpells: readonly ListEntry[];
}

export function joinLists(
  ruleset: WithMonsterMagic & { readonly tables: MonsterMagicTables; readonly monsterMagic: MonsterMagic },
): Casting {
  const [rules, entries] = [ruleset.monsterMagic, ruleset.tables.monsterSpells];
  const spells = new Map(entries.map((entry) => [entry.name, spellOf(rules, entry)]));
  const [mage, cleric] = [spellList('mage', entries, spells), spellList('cleric', entries, spells)];
  const listFor = (kind: ListKind): SpellList => (kind === 'cleric' ? cleric : mage);
  const { settle } = rules;
  return {
    spells,
    fixed: fixedSpells(rules.learns),
    fumbleScale: 10,
    listOf: ({ species }, kind) =>
      species.spells ? undefined : { name: kind, slots: listFor(kind).slots.map((spell) => spell.name) },
    draw: (dice, caster, target, kind) =>
      caster.species.spells
        ? drawOwnSpell(dice, caster.species.spells, spells)
        : rules.draw(dice, caster.level, listFor(kind), target, kind),
    ...(settle && {
      settle: (dice, caster, target, kind, drawn) =>
        caster.species.spells ? drawn : settle(dice, caster, target, listFor(kind), drawn),
    }),
  };
}

function spellOf(rules: MonsterMagic, entry: ListEntry): MonsterSpell {
  const { name, effect = name, directed, hostileOnly, needsSight } = entry;
  const isBarred: Useless = (_dice, caster) =>
    (hostileOnly && caster.is('peaceful')) || (needsSight && caster.is('out of sight'));
  if (isInvented(entry)) return inventedSpell(entry, isBarred);
  const ownTest = Object.hasOwn(rules.useless, effect) ? (rules.useless[effect] as Useless) : never;
  return {
    name,
    directed,
    effect: effectOf(rules, entry),
    useless: (dice, caster, target) => isBarred(dice, caster, target) || ownTest(dice, caster, target),
  };
}

function spellList(
  kind: ListKind,
  entries: readonly ListEntry[],
  spells: ReadonlyMap<string, MonsterSpell>,
): SpellList {
  const names: (string | undefined)[] = [undefined];
  for (const entry of entries.filter(({ list }) => list === kind)) {
    for (const slot of entry.slots) names[slot] = entry.name;
  }
  const slots = Array.from(names, (name, slot) => {
    if (name === undefined)
      throw new Refusal('impossible', `slot ${slot} of the ${kind} list has no spell`, 'pack');
    return spells.get(name) as MonsterSpell;
  });
  return { slots, top: slots.length - 1 };
}

/** Follows castmu in mcastu.c. */
function fixedSpells(learns: boolean): Map<string, MonsterSpell> {
  const fixed = (
    name: 'magic missile' | 'cone of cold',
    defence: 'magic resistance' | 'cold resistance',
    damage: (...cast: Parameters<Effect>) => number,
  ): MonsterSpell => {
    const wary = `wary of ${name}` as const;
    return {
      name,
      directed: true,
      useless: (_dice, caster) => learns && caster.is(wary),
      effect(dice, caster, target, attack) {
        if (!resists(caster, target, defence, name)) target.hurt(damage(dice, caster, target, attack), name);
        else if (learns) caster.become(wary);
      },
    };
  };
  // QUIRK: the missiles' damage is rolled afresh, which loses the attack's dice and half spell damage.
  const missiles = (dice: Dice, caster: Caster): number => dice.roll((caster.level >> 1) + 1, 6);
  return new Map([
    ['magic missile', fixed('magic missile', 'magic resistance', missiles)],
    ['cold', fixed('cone of cold', 'cold resistance', baseDamage)],
  ]);
}
