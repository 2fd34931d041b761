import { lookUp } from '../../../../base/names.ts';
import type { Fight, Item, Monster, Piece, Slot } from '../../../hack/index.ts';
import {
  altered,
  changeItem,
  guarded,
  kindOf,
  rob,
  someArmor,
  summonSpecies,
  takeAway,
  wornOn,
  woundLegs,
} from '../../../hack/index.ts';
import { type Landed, strike } from './damage.ts';

// The blows that wear down, tear off or carry away the hero's armour. Follows xmeleehurty_core in xhity.c.

/** Takes a point of enchantment, or destroys a piece that no longer protects. True if it did that. */
function wearDown(fight: Fight, piece: Piece, mayDestroy = (): boolean => !piece.artifact): boolean {
  const { armor, enchantment = 0 } = piece;
  if (!fight.setting.gear) return false;
  if (enchantment > -(armor.ac + ('dr' in armor ? Number(armor.dr) : 0))) {
    changeItem(fight, fight.hero, piece, altered(piece, { enchantment: enchantment - 1 }), 'worn thinner');
    return false;
  }
  const isLost = mayDestroy();
  if (isLost) changeItem(fight, fight.hero, piece, undefined, 'destroyed');
  return isLost;
}

/** A hero whose gear is not listed, but whose armour class shows some, is not taken to be naked. */
function isNaked(fight: Fight): boolean {
  const { gear, ac, mind } = fight.hero;
  if (gear.worn.length > 0 || mind.peak.worn.length > 0 || ac >= 10) return true;
  fight.notModelled('armour that is not listed, which may be torn away', { deadly: 'the loss of armour' });
  return false;
}

/** Demogorgon shreds deeper, even an artifact, and tears apart a hero who has no armour left. */
function shred(blow: Landed): void {
  const { fight, monster } = blow;
  const { hero, dice } = fight;
  const isPrince = kindOf(monster.species) === 'Demogorgon';
  const slot = someArmor(hero.gear, dice)?.armor.slot;
  if (!slot && isPrince && isNaked(fight)) fight.kill(hero, 'being torn apart', monster);
  for (let left = slot ? 1 + (isPrince ? dice.roll(1, 4) : 0) : 0; slot && left > 0; left--) {
    const piece = wornOn(hero.gear, slot) as Piece;
    if (wearDown(fight, piece, () => !piece.artifact || (isPrince && dice.chance(1, 10)))) break;
  }
  strike(blow);
}

/** Each point of the dice wears at some armour, and with none left it is the hero's turn. */
function disintegrate({ fight, monster, damage }: Landed): void {
  const { hero, dice } = fight;
  for (let left = damage; left > 0; left--) {
    const piece = someArmor(hero.gear, dice);
    if (!piece) {
      if (!guarded(fight, hero, 'disintegration resistance', 'disintegration') && isNaked(fight))
        fight.kill(hero, 'disintegration', monster);
      return;
    }
    if (piece.artifact && dice.chance(4, 5)) return;
    wearDown(fight, piece);
  }
}

/** The monster takes it, unless the hero's Strength stands against a die of so many sides. */
export function wrest(fight: Fight, monster: Monster, item: Item | undefined, sides?: number): boolean {
  if (!item || !fight.setting.gear) return false;
  const isTaken = sides === undefined || fight.dice.chance(sides - fight.hero.str, sides);
  if (isTaken) rob(fight, monster, item);
  return isTaken;
}

/** What suction pulls at, on one blow in how many, and the die that Strength must match. */
const SUCKED: readonly (readonly [Slot | 'weapon', oneIn: number, sides?: number])[] = [
  ['weapon', 6, 50],
  ['boots', 10],
  ['gloves', 6, 30],
  ['shield', 8, 80],
  ['helmet', 4],
];

function suck(blow: Landed): void {
  const { fight, monster } = blow;
  const { hero, dice } = fight;
  if (!wornOn(hero.gear, 'helmet') && hero.hp < 100 && dice.chance(1, 20)) {
    fight.kill(hero, 'beheading', monster);
    return;
  }
  if (dice.chance(1, 10)) woundLegs(fight, dice.roll(1, 60 - hero.dex));
  for (const [place, oneIn, sides] of SUCKED) {
    const item = place === 'weapon' ? hero.gear.wielded : wornOn(hero.gear, place);
    if (item && dice.chance(1, oneIn)) wrest(fight, monster, item, sides);
  }
  strike(blow);
}

export const STRIPPING_BLOWS: Readonly<Record<string, (blow: Landed) => void>> = {
  'shred armor': shred,
  disintegration: disintegrate,
  suction: suck,
  'teleport items'(blow) {
    const { fight } = blow;
    const piece = fight.setting.gear && someArmor(fight.hero.gear, fight.dice);
    if (piece) takeAway(fight, fight.hero, piece, 'teleported away');
    strike(blow);
  },
  // An egg hatches long after the fight. On a bare hero, a male leaves a larva.
  'byakhee eggs'(blow) {
    const { fight } = blow;
    const { hero, dice, rules } = fight;
    const larva = lookUp(rules.tables.monsters, 'strange larva');
    if (larva && !someArmor(hero.gear, dice) && dice.chance(1, 2)) summonSpecies(fight, hero, () => larva);
    strike(blow);
  },
};
