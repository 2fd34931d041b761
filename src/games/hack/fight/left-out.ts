import type { Hero } from '../../../base/hero.ts';
import type { Notes } from '../../../base/notes.ts';
import { withThe } from '../../../engine/actor.ts';
import type { Setting } from '../../../engine/arena.ts';
import {
  type Fight,
  type HeroCreature,
  hasFlag,
  hasTrait,
  type Monster,
  ORDINARY_ATTRIBUTE,
} from '../creature.ts';
import { itemsOf } from '../items/refit.ts';
import { BLOWS, STARVING } from '../melee/blows.ts';
import { gulpLeftOut } from '../melee/engulf.ts';
import { NATURAL_BLOWS } from '../melee/natural-blows.ts';
import type { Property } from '../property.ts';
import { type Attack, isContact, kindOf, type Species } from '../species.ts';

const OTHERS_MODELLED = ['cast', 'gaze', 'breath', 'spit', 'explode', 'explode on death', 'passive'];
export const IDLE_PROPERTIES: readonly Property[] = ['conflict', 'teleportation'];
export const DEADLY_PROPERTIES: readonly Property[] = [
  'fumbling',
  'strangulation',
  'restful sleep',
  'stunned',
];

const IDLE_ITEMS =
  'a monster makes no use of gold, gems, food, rings, most tools, object detection, a wand of nothing, an empty sling, or what it cannot handle';

/** Something that the game has and a fight lacks. `deadly` is its name in a headline, if it can kill. */
export interface Omission {
  readonly text: string;
  readonly deadly?: string;
}

/** The effects that can kill, or disarm, where a fight lacks them, by their names in a headline. */
const DEADLY_EFFECTS: Readonly<Record<string, string>> = {
  lycanthropy: 'lycanthropy',
  polymorph: 'polymorph',
  seduce: 'seduction',
  'steal item': 'theft',
  'seduce and steal': 'theft',
};

/** What the natural setting still lacks of an effect. */
const PARTLY_LEFT_OUT: Readonly<Record<string, string>> = {
  seduce: 'the good that a seduction may do, and the rings and gold that it takes',
  'steal gold': 'the theft of gold that the hero is not said to carry',
  'wound legs': 'the Dexterity and the load that wounded legs cost',
};

function omission(text: string | undefined, deadly?: string): Omission | undefined {
  return text === undefined ? undefined : { text, ...(deadly && { deadly }) };
}

export function attackLeftOut({ name }: Species, attack: Attack, { natural }: Setting): Omission | undefined {
  const { type, effect } = attack;
  if (type === 'engulf') return omission(gulpLeftOut(name, attack), 'engulfing');
  if (!isContact(attack))
    return OTHERS_MODELLED.includes(type) ? undefined : omission(`${withThe(name)}'s ${type} attack`, type);
  if (natural && NATURAL_BLOWS.has(effect)) return omission(PARTLY_LEFT_OUT[effect]);
  if (effect === 'steal intrinsic') return omission(`${withThe(name)}'s theft of intrinsics by night`);
  // Said from the start, since a hero who shows no hunger may be two touches from fainting.
  if (effect === 'famine') return STARVING;
  if (BLOWS.has(effect)) return undefined;
  return omission(`the '${effect}' effect of ${withThe(name)}'s ${type}`, DEADLY_EFFECTS[effect]);
}

type Row = readonly [applies: boolean | undefined, text: string, deadly?: string | undefined];

function gearRows(species: Species): Row[] {
  const isArmed = species.attacks.some(({ type }) => type === 'weapon');
  const hasHands = !hasFlag(species, 'handless') && !hasFlag(species, 'animal');
  const usesItems = !hasFlag(species, 'mindless') && species.symbol !== ' ';
  return [
    [isArmed, "monsters' weapons, which make their blows harder", 'weapons'],
    [
      hasHands,
      "monsters' armour, wands, potions and scrolls",
      usesItems ? 'wands and other items' : undefined,
    ],
  ];
}

function duelRows(species: Species, { acts }: Setting, its: string): Row[] {
  const { name, symbol } = species;
  const isShifter = symbol === 'V' || /^(?:chameleon|doppelganger|sandestin)$/.test(kindOf(species));
  const wraps = species.attacks.some(({ effect }) => effect === 'wrap');
  return [
    [hasFlag(species, 'were'), `${its} changes of form and calls for help`, 'calls for help'],
    [isShifter, `${its} changes of form`, 'changes of form'],
    [symbol === ';' && wraps, `drowning by ${withThe(name)}, unless the map puts it in a pool`, 'drowning'],
    [acts && rises(species), `${its} return from death`, 'rising again'],
  ];
}

function naturalRows(species: Species, { acts }: Setting, its: string): Row[] {
  const falls = species.symbol === 'p';
  return [
    [acts && rises(species), `${its} return from death once no foe is left`],
    [
      hasTrait(species, 'hides') || species.symbol === ';',
      `${its} ambush from hiding`,
      falls ? 'an ambush' : undefined,
    ],
  ];
}

function rises(species: Species): boolean {
  return species.symbol === 'T' || hasFlag(species, 'rider');
}

/** What a monster of this species would do in the real game, and does not here. `hasGear` if its gear was given. */
export function speciesLeftOut(species: Species, setting: Setting, hasGear = false): Omission[] {
  const { moves, natural } = setting;
  const { name, attacks } = species;
  const its = `${withThe(name)}'s`;
  const rows: Row[] = [
    ...(natural || hasGear ? [] : gearRows(species)),
    ...(natural ? naturalRows : duelRows)(species, setting, its),
    [kindOf(species) === 'long worm', "the long worm's tail", "a long worm's tail"],
    [
      moves && /^(?:ghost|shade|xorn|earth elemental|umber hulk|rock mole)$/.test(kindOf(species)),
      `${its} way through walls`,
    ],
  ];
  return [
    ...attacks.map((attack) => attackLeftOut(species, attack, setting)),
    ...rows.map(([applies, text, deadly]) => (applies ? omission(text, deadly) : undefined)),
  ].filter((note) => note !== undefined);
}

/** Kept, since a sampled fight summons and reshapes millions of times. */
const omissionsBySetting = new WeakMap<Setting, Map<Species, Omission[]>>();

export function noteNewcomer(fight: Fight, species: Species): void {
  const { setting } = fight;
  const known = omissionsBySetting.get(setting) ?? new Map<Species, Omission[]>();
  if (!known.has(species))
    omissionsBySetting.set(setting, known.set(species, fight.rules.attacks.leftOut(species, setting)));
  for (const note of known.get(species) ?? []) fight.notModelled(note.text, note);
}

/** Owns up to what a monster that is there from the start leaves out, and assumes. */
export function noteSpecies(
  species: Species,
  hero: Hero,
  notes: Notes,
  setting: Setting,
  leftOut = speciesLeftOut(species, setting),
  idleItems = IDLE_ITEMS,
): void {
  for (const note of leftOut) notes.leaveOut(note.text, note);
  if (setting.natural) notes.assume(idleItems);
  if (species.attacks.some(({ effect }) => effect === 'drain intelligence'))
    notes.orDefault(hero.int, ORDINARY_ATTRIBUTE, "the hero's Intelligence");
}

/** A monster that stays beside the hero never breathes or spits. */
export function noteBeside({ species }: Monster, notes: Notes): void {
  for (const { type } of species.attacks)
    if (type === 'breath' || type === 'spit')
      notes.leaveOut(`${withThe(species.name)}'s ${type}, which it uses only from afar`, { deadly: type });
}

export function noteHero({ properties, gear }: HeroCreature, notes: Notes, setting: Setting): void {
  for (const property of IDLE_PROPERTIES)
    if (properties.has(property)) notes.leaveOut(`the hero's ${property}`);
  for (const property of setting.natural ? DEADLY_PROPERTIES : [...DEADLY_PROPERTIES, 'polymorph' as const])
    if (properties.has(property))
      notes.leaveOut(`the hero's ${property}`, { deadly: `the hero's ${property}` });
  if (setting.acts) notes.leaveOut('experience from kills');
  if (properties.has('life saving') && !setting.gear) notes.leaveOut('life saving');
  if (itemsOf(gear).length === 0) return;
  if (setting.gear) notes.assume('an item has no erosion, proofing or grease but what its name says');
  else notes.leaveOut("harm to the hero's items, and the armour class lost with them");
}
