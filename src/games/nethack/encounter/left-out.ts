import { withThe } from '../../../core/actor.ts';
import type { Setting } from '../../../core/arena.ts';
import type { Notes } from '../../../core/notes.ts';
import type { Property } from '../../../core/property.ts';
import type { Attack, Species } from '../../../core/species.ts';
import { BLOWS } from './attacks/blows.ts';
import { type Fighter, hasFlag } from './creatures.ts';
import { belongingsOf } from './gear/refit.ts';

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

export function attackLeftOut({ name }: Species, { type, effect }: Attack): string | undefined {
  if (CONTACT.includes(type))
    return BLOWS.has(effect) ? undefined : `the '${effect}' effect of ${withThe(name)}'s ${type}`;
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
    name.endsWith('mind flayer') && `${withThe(name)}'s psychic blast`,
    name === 'long worm' && "the long worm's tail",
    name === 'shrieker' && "the shrieker's call",
    acts && (symbol === 'T' || hasFlag(species, 'rider')) && `${withThe(name)}'s return from death`,
    moves && /^(?:B|E|y)$/.test(symbol) && 'the erratic flight of bats, lights and stalkers',
  ];
  return notes.filter((note) => typeof note === 'string');
}

export function noteHero({ properties, gear }: Fighter, notes: Notes, setting: Setting): void {
  for (const property of IDLE_PROPERTIES)
    if (properties.has(property)) notes.leaveOut(`the hero's ${property}`);
  if (setting.acts)
    notes.leaveOut('experience from kills, Elbereth, prayer, and the use of potions, wands and scrolls');
  if (properties.has('life saving') && !setting.gear) notes.leaveOut('life saving');
  if (belongingsOf(gear).length === 0) return;
  if (setting.gear)
    notes.assume('each item is a stack of one, and starts with no erosion, proofing or grease');
  else notes.leaveOut("harm to the hero's items, and the armour class lost with them");
}
