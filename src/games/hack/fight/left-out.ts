import type { Hero } from '../../../base/hero.ts';
import type { Notes } from '../../../base/notes.ts';
import { withThe } from '../../../engine/actor.ts';
import type { Setting } from '../../../engine/arena.ts';
import { type Fight, type HeroCreature, hasFlag, ORDINARY_ATTRIBUTE } from '../creature.ts';
import { itemsOf } from '../items/refit.ts';
import { BLOWS } from '../melee/blows.ts';
import { gulpLeftOut } from '../melee/engulf.ts';
import type { Property } from '../property.ts';
import type { Attack, Species } from '../species.ts';

const CONTACT = ['claw', 'bite', 'kick', 'butt', 'touch', 'sting', 'tentacle', 'weapon', 'hug'];
const OTHERS_MODELLED = ['cast', 'gaze', 'breath', 'spit', 'explode', 'explode on death', 'passive'];
const IDLE_PROPERTIES: readonly Property[] = [
  'conflict',
  'teleportation',
  'polymorph',
  'fumbling',
  'strangulation',
  'restful sleep',
  'stunned',
];

export function isContact({ type }: Attack): boolean {
  return CONTACT.includes(type);
}

export function attackLeftOut({ name }: Species, attack: Attack): string | undefined {
  const { type, effect } = attack;
  if (CONTACT.includes(type))
    return BLOWS.has(effect) ? undefined : `the '${effect}' effect of ${withThe(name)}'s ${type}`;
  if (type === 'engulf') return gulpLeftOut(name, attack);
  return OTHERS_MODELLED.includes(type) ? undefined : `${withThe(name)}'s ${type} attack`;
}

/** What a monster of this species would do in the real game, and does not here. */
export function speciesLeftOut(species: Species, { moves, acts }: Setting): string[] {
  const { name, symbol, attacks } = species;
  const notes = [
    ...attacks.map((attack) => attackLeftOut(species, attack)),
    attacks.some(({ type }) => type === 'weapon') && "monsters' weapons, which make their blows harder",
    !hasFlag(species, 'handless') &&
      !hasFlag(species, 'animal') &&
      "monsters' armour, wands, potions and scrolls",
    hasFlag(species, 'were') && `${withThe(name)}'s changes of form and calls for help`,
    (symbol === 'V' || /^(?:chameleon|doppelganger|sandestin)$/.test(name)) &&
      `${withThe(name)}'s changes of form`,
    symbol === ';' && `${withThe(name)}'s life in water, and drowning by it`,

    name === 'long worm' && "the long worm's tail",
    acts && (symbol === 'T' || hasFlag(species, 'rider')) && `${withThe(name)}'s return from death`,
    acts && /^(?:brown|black) pudding$/.test(name) && `${withThe(name)}'s splitting under an iron weapon`,
    acts && name === 'shade' && "the shade's immunity to all weapons but silver",
    moves &&
      /^(?:ghost|shade|xorn|earth elemental|umber hulk|rock mole)$/.test(name) &&
      `${withThe(name)}'s way through walls`,
  ];
  return notes.filter((note) => typeof note === 'string');
}

export function noteNewcomer(fight: Fight, species: Species): void {
  for (const note of speciesLeftOut(species, fight.setting)) fight.notModelled(note);
}

/** Owns up to what a monster that is there from the start leaves out, and assumes. */
export function noteSpecies(species: Species, hero: Hero, notes: Notes, setting: Setting): void {
  for (const note of speciesLeftOut(species, setting)) notes.leaveOut(note);
  if (species.attacks.some(({ effect }) => effect === 'drain intelligence'))
    notes.orDefault(hero.int, ORDINARY_ATTRIBUTE, "the hero's Intelligence");
}

export function noteHero({ properties, gear }: HeroCreature, notes: Notes, setting: Setting): void {
  for (const property of IDLE_PROPERTIES)
    if (properties.has(property)) notes.leaveOut(`the hero's ${property}`);
  if (setting.acts)
    notes.leaveOut('experience from kills, Elbereth, prayer, and the use of potions, wands and scrolls');
  if (setting.acts && gear.wielded?.artifact) notes.leaveOut(`the special attack of ${gear.wielded.name}`);
  if (properties.has('life saving') && !setting.gear) notes.leaveOut('life saving');
  if (itemsOf(gear).length === 0) return;
  if (setting.gear) notes.assume('an item has no erosion, proofing or grease but what its name says');
  else notes.leaveOut("harm to the hero's items, and the armour class lost with them");
}
