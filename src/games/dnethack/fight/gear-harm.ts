import { turnsLeft } from '../../../engine/actor.ts';
import type { CommandRule } from '../../../engine/game.ts';
import { distance } from '../../../engine/geometry.ts';
import type { Fight, GearHarm, HeroCreature, Monster } from '../../hack/index.ts';
import {
  changeItem,
  erode,
  hasPower,
  type Item,
  isPiece,
  isProofAgainst,
  isTwoHanded,
  isWelded,
  itemOf,
  itemsOf,
  pieceOf,
  refit,
  someArmor,
  turnedInto,
  wornOn,
} from '../../hack/index.ts';
import type { DNetHackHero } from './creatures.ts';
import { holds, LITTER, strew } from './ground.ts';

type Harm = (fight: Fight) => void;

const BANANA = { dice: 1, sides: 1 };

/** A hero may have a weapon's dice, the name of what is wielded, or both. */
function loseWeapon(fight: Fight, change: string, instead?: Item): void {
  const { hero } = fight;
  fight.emit?.({ type: 'itemChanged', actor: hero, item: hero.gear.wielded?.name ?? 'weapon', change });
  hero.weapon = instead && BANANA;
  refit(fight, fight.hero, { ...hero.gear, wielded: instead });
}

function dropWeapon(fight: Fight): void {
  const hero: DNetHackHero = fight.hero;
  hero.dropped = { x: hero.x, y: hero.y, item: hero.gear.wielded, weapon: hero.weapon };
  loseWeapon(fight, 'sent to the floor');
  strew(fight, LITTER['dropped weapon']);
  if (!fight.emit && fight.setting.acts) fight.notModelled('picking up a dropped weapon, which no plan does');
}

const corrode: Harm = (fight) => {
  const { gear, weapon } = fight.hero;
  const piece = someArmor(gear, fight.dice);
  if (piece?.armor.slot !== 'boots') erode(fight, fight.hero, piece, 'corrode');
  if (gear.wielded || weapon) fight.notModelled('the rust and corrosion of weapons');
};

/** What water leaves of an item, and how that is told. */
function soaked(item: Item): [name: string | undefined, change: string] | undefined {
  if (isProofAgainst(item, 'water')) return undefined;
  if (hasPower(item, 'explodes in water')) return [undefined, 'destroyed'];
  if (item.class === 'scroll' || item.class === 'spellbook')
    return [`${item.class} of blank paper`, 'washed blank'];
  if (item.class !== 'potion') return undefined;
  return item.diluted ? ['potion of water', 'turned to water'] : [`diluted ${item.name}`, 'diluted'];
}

/** A cursed cloak fails 1 time in 3. */
function isUnderOilskin({ hero: { gear }, dice }: Fight, item: Item): boolean {
  const cloak = wornOn(gear, 'cloak');
  if (item !== wornOn(gear, 'suit') || !hasPower(cloak, 'slippery')) return false;
  return cloak?.blessing !== 'cursed' || dice.chance(2, 3);
}

/** trap.c, water_damage. */
const soak: Harm = (fight) => {
  const { hero, dice } = fight;
  for (const item of itemsOf(hero.gear)) {
    if (dice.chance(hero.luck + 5, 20) || isUnderOilskin(fight, item)) continue;
    const [name, change] = soaked(item) ?? [];
    if (change)
      changeItem(
        fight,
        fight.hero,
        item,
        name === undefined ? undefined : turnedInto(fight.rules, item, name),
        change,
      );
    else if (isPiece(item) && item.armor.slot !== 'ring' && item.armor.slot !== 'amulet') {
      erode(fight, fight.hero, item, 'rust');
    }
  }
};

const strangle: Harm = (fight) => {
  const amulet = pieceOf(fight.rules, 'cursed amulet of strangulation', 'pack');
  const { gear } = fight.hero;
  const worn = wornOn(gear, 'amulet');
  if (worn) return changeItem(fight, fight.hero, worn, amulet, 'turned into an amulet of strangulation');
  refit(fight, fight.hero, { ...gear, worn: [...gear.worn, amulet] });
};

/** The harm that NetHack's own spells never do. */
export const GEAR_HARMS: Partial<Record<GearHarm, Harm>> = {
  corrode,
  soak,
  'shatter weapon': (fight) => loseWeapon(fight, 'shattered'),
  'transform weapon': (fight) =>
    loseWeapon(fight, 'turned into a banana', itemOf(fight.rules, 'banana', 'pack')),
  'drop weapon': dropWeapon,
  'strangling amulet': strangle,
};

/** do_wear.c, glibr: each turn, slippery fingers lose whatever no curse or glove holds on. */
export function slip(fight: Fight): void {
  const { hero } = fight;
  if (!fight.setting.gear || turnsLeft(hero, 'slippery') === 0) return;
  const { gear } = hero;
  const isStuck = isWelded(gear);
  if ((gear.wielded || hero.weapon) && !isStuck) dropWeapon(fight);
  if (wornOn(gear, 'gloves') || (isStuck && isTwoHanded(gear.wielded))) return;
  const rings = gear.worn.filter(({ armor }) => armor.slot === 'ring');
  if (isStuck && rings.length > 0) fight.assume('the first ring that is listed is on the left hand');
  for (const piece of isStuck ? rings.slice(0, 1) : rings) {
    if (piece.blessing === 'cursed') continue;
    changeItem(fight, fight.hero, piece, undefined, 'lost from a slippery finger');
    fight.notModelled('picking up a ring that has slipped off');
  }
}

/** Picking up and wielding take an action each. */
export const pickUpCommand: CommandRule<HeroCreature, Monster> = {
  label: 'Pick up your weapon',
  key: ',',
  names({ hero }) {
    const { dropped }: DNetHackHero = hero;
    return dropped && distance(dropped, hero) === 0 ? [dropped.item?.name ?? 'weapon'] : [];
  },
  describe: (_arena, name) => ({ name, aim: 'none', cost: '2 turns' }),
  perform(fight: Fight, { name }) {
    const hero: DNetHackHero = fight.hero;
    fight.emit?.({ type: 'itemChanged', actor: hero, item: name, change: 'back in hand' });
    hero.weapon = hero.dropped?.weapon;
    refit(fight, fight.hero, { ...hero.gear, wielded: hero.dropped?.item });
    hero.dropped = undefined;
    hero.busyUntil = fight.turn + 1;
    if (holds(fight, hero, LITTER['dropped weapon'])) fight.board.setFeature(hero, undefined);
  },
};
