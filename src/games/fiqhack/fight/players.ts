import type { Notes } from '../../../base/notes.ts';
import type { Dice } from '../../../chance/index.ts';
import type { ItemType, Part, Property } from '../../hack/index.ts';
import { hasFlag, kindOf, odds, oneOf } from '../../hack/index.ts';
import { ownForm } from '../gifts.ts';
import type { Fight, Monster } from './creatures.ts';
import { brand, brandOf } from './melee/brands.ts';
import { reviseSpells } from './spells/known.ts';

// Dev makes each player monster as an adventurer, with a weapon, meals eaten and a full pack. Follows mk_mplayer in
// mplayer.c, outside Gehennom and the Planes.

const TOP_LEVEL = 16;
const BRAND_TRIES = 10;

function armed(name: string): Part {
  return (kit) => {
    const weapon = kit.addRolled(name);
    if (!weapon) return;
    weapon.enchantment = kit.dice.below(4) || undefined;
    for (let tries = 0; tries < BRAND_TRIES && !brandOf(weapon); tries++) brand(kit.dice, weapon, kit.birth);
    if (brandOf(weapon) === 'mercy') Object.assign(weapon, { brand: undefined });
  };
}

function isSidearm({ class: kind, weapon, frequency = 0 }: ItemType): boolean {
  return kind === 'weapon' && frequency > 0 && (weapon?.use === 'melee' || weapon?.use === 'polearm');
}

const ANY_WEAPON: Part = odds(1, 2, armed('long sword'), (kit) => {
  const weapons = kit.wardrobe.tables.items.filter(isSidearm);
  if (weapons.length > 0) kit.deal(armed(kit.dice.weighted(weapons, ({ frequency = 0 }) => frequency).name));
});

/** One of these so many times in 8, and otherwise what any role might have. */
function favouring(eighths: number, ...names: string[]): Part {
  return odds(eighths, 8, oneOf(...names.map(armed)), ANY_WEAPON);
}

const WEAPONS: Readonly<Record<string, Part>> = {
  archeologist: favouring(4, 'bullwhip'),
  barbarian: favouring(4, 'two-handed sword', 'battle-axe'),
  caveman: odds(3, 4, armed('mace'), favouring(4, 'club')),
  healer: odds(3, 4, armed('quarterstaff'), favouring(4, 'unicorn horn', 'scalpel')),
  knight: favouring(6, 'long sword'),
  monk: [],
  priest: favouring(4, 'mace'),
  ranger: favouring(4, 'elven dagger'),
  rogue: favouring(4, 'short sword'),
  samurai: favouring(4, 'katana'),
  valkyrie: favouring(4, 'war hammer'),
  wizard: favouring(6, 'quarterstaff', 'athame'),
};

/** What one has besides the usual kit: a weapon, and `supplies` up to three times over. */
export function playersKit(supplies: Part): Part {
  return (kit) => {
    kit.deal(WEAPONS[kindOf(kit.birth.species)] ?? ANY_WEAPON);
    for (let left = kit.dice.roll(1, 3); left > 0; left--) kit.deal(supplies);
  };
}

// biome-ignore format: a table
const FROM_MEALS: readonly Property[] = [
  'poison resistance', 'fire resistance', 'cold resistance', 'shock resistance', 'sleep resistance',
  'disintegration resistance', 'telepathy', 'invisibility', 'see invisible', 'protection', 'teleportation',
  'teleport control',
];

function eaten(dice: Dice): Property[] {
  return Array.from({ length: dice.between(5, 10) }, () => ownForm(dice.pick(FROM_MEALS)));
}

export function isAdventurer(
  { rules, setting }: Pick<Fight, 'rules' | 'setting'>,
  { species }: Pick<Monster, 'species'>,
): boolean {
  return setting.natural === true && rules.ruleset.magic === 'dev' && hasFlag(species, 'playerMonster');
}

export function noteAdventurer(notes: Notes): void {
  notes.assume(`a player monster has the level shown, where dev draws any from 1 to ${TOP_LEVEL}`);
  notes.leaveOut("a player monster's two rings");
}

/** What its travels have left it with. */
export function season({ dice }: Fight, monster: Monster): void {
  const gains = eaten(dice);
  monster.properties = new Set([...monster.properties, ...gains]);
  monster.invisible ||= gains.includes('invisibility');
  if (gains.includes('protection')) monster.ac -= dice.between(2, 9);
}

/** The depth has no part in it. Its spells and energy stay those of the level that it was first made at. */
export function drawLevel({ dice, rules }: Fight, monster: Monster): void {
  const { ruleset } = rules;
  monster.level = dice.roll(1, TOP_LEVEL);
  monster.hp = monster.maxHp = ruleset.hitPointsAtBirth(dice, monster.species, monster.level, ruleset);
  reviseSpells(rules, monster);
}
