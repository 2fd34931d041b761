import { type AnyCreature, type Fight, hasFlag, hasTrait, type Monster } from '../creature.ts';
import type { FamilyRules } from '../fight/rules.ts';
import { wornOn } from '../items/gear.ts';
import type { Species } from '../species.ts';
import { kindOf } from '../species.ts';

// Which form a change gives. Follows select_newcham_form and accept_newcham_form in mon.c.

// biome-ignore format: like species share a line
const NEVER_A_FORM = [
  'orc', 'giant', 'elf', 'Angel', 'ki-rin', 'Archon', 'Nazgul', 'ghost', 'shade',
  'water demon', 'erinys', 'sandestin', 'mail daemon', 'djinni', 'kraken', 'chameleon',
];
const TRIES = 20;

interface FormLists {
  /** All that come before the roles in the game's table. */
  readonly ordinary: readonly Species[];
  readonly allowed: ReadonlySet<Species>;
  readonly animals: readonly Species[];
  readonly nasties: readonly Species[];
  readonly roles: readonly Species[];
  readonly byName: ReadonlyMap<string, Species>;
}

const listsByRules = new WeakMap<FamilyRules, FormLists>();

export function formLists(rules: FamilyRules): FormLists {
  const known = listsByRules.get(rules);
  if (known) return known;
  const { monsters } = rules.tables;
  const roles = monsters.filter((species) => hasFlag(species, 'playerMonster'));
  const ordinary = roles[0] ? monsters.slice(0, monsters.indexOf(roles[0])) : monsters;
  const isBarred = (species: Species): boolean =>
    hasFlag(species, 'unique') ||
    hasFlag(species, 'were') ||
    (hasFlag(species, 'human') && species.symbol === '@') ||
    [...NEVER_A_FORM, ...rules.forms.barred].includes(kindOf(species));
  const lists = {
    ordinary,
    allowed: new Set(ordinary.filter((species) => !isBarred(species))),
    animals: ordinary.filter((species) => hasFlag(species, 'animal')),
    nasties: monsters.filter((species) => hasFlag(species, 'summonedAsNasty')),
    roles,
    byName: new Map(monsters.toReversed().map((species) => [species.name, species])),
  };
  listsByRules.set(rules, lists);
  return lists;
}

/** The first of that name, which for a were is the beast. */
export function speciesCalled({ rules }: Fight, name: string): Species | undefined {
  return formLists(rules).byName.get(name);
}

export function isVampire(species: Species | undefined): boolean {
  return species?.symbol === 'V';
}

/** The dragon whose scales a creature wears. */
export function dragonWorn(fight: Fight, { gear }: AnyCreature): Species | undefined {
  const suit = wornOn(gear, 'suit')?.armor.name.split(' scale')[0];
  const dragon = suit === undefined ? undefined : speciesCalled(fight, suit);
  return dragon?.symbol === 'D' ? dragon : undefined;
}

/** Vlad has the Candelabrum to carry, and so keeps his shape. Follows pickvampshape. */
export function vampireShape(fight: Fight, { species }: Monster, own: Species): Species | undefined {
  const { dice, rules } = fight;
  if (hasFlag(own, 'unique')) return own;
  const isWolf = hasFlag(own, 'lord') && dice.chance(1, 10);
  const shape = isWolf ? 'wolf' : dice.chance(1, 4) ? 'fog cloud' : 'vampire bat';
  return species !== own && rules.forms.prefersOwnShape(dice) ? own : speciesCalled(fight, shape);
}

function nastyUnder(fight: Fight, name: string): Species {
  const { dice, rules } = fight;
  const limit = (speciesCalled(fight, name)?.difficulty ?? Infinity) - 1;
  return rules.nastyFor(dice.pick(formLists(rules).nasties), limit, rules.tables.monsters);
}

function doubleOf(fight: Fight): Species | undefined {
  const { dice, rules } = fight;
  const { ordinary, allowed, roles } = formLists(rules);
  if (dice.chance(1, 7)) return nastyUnder(fight, 'jabberwock');
  if (dice.chance(2, 3)) return dice.pick(roles);
  // QUIRK: it draws a quest guardian, which is then refused as a form.
  if (dice.chance(1, 3)) return speciesCalled(fight, 'student');
  for (let tries = 0; tries < 5; tries++) {
    const drawn = dice.pick(ordinary);
    if (hasTrait(drawn, 'humanoid') && allowed.has(drawn)) return drawn;
  }
  return undefined;
}

function favouredForm(fight: Fight, monster: Monster): Species | undefined {
  const { dice, rules } = fight;
  const { trueForm } = monster;
  if (!trueForm) return dragonWorn(fight, monster);
  if (isVampire(trueForm)) return vampireShape(fight, monster, trueForm);
  if (kindOf(trueForm) === 'doppelganger') return doubleOf(fight);
  if (kindOf(trueForm) === 'sandestin') return dice.chance(6, 7) ? nastyUnder(fight, 'Archon') : undefined;
  return dice.chance(1, 3) ? dice.pick(formLists(rules).animals) : undefined;
}

export function chooseForm(fight: Fight, monster: Monster): Species | undefined {
  const { ordinary, allowed } = formLists(fight.rules);
  for (let tries = 0; tries < TRIES; tries++) {
    const form = favouredForm(fight, monster) ?? fight.dice.pick(ordinary);
    if (allowed.has(form) || form === monster.trueForm || hasFlag(form, 'playerMonster')) return form;
  }
  return undefined;
}
