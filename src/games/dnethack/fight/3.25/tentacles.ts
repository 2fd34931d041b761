import type { Fight, Monster, Piece, Slot } from '../../../hack/index.ts';
import {
  altered,
  attributeAfter,
  changeItem,
  drainLevel,
  guarded,
  hasPower,
  hold,
  kindOf,
  LOWEST_ATTRIBUTE,
  lessened,
  lowerAttribute,
  slipsFree,
  wornOn,
} from '../../../hack/index.ts';
import { hurt, type Landed, strike } from './damage.ts';
import { wrest } from './stripping.ts';

const SOFT = ['cloth', 'leather', 'paper', 'plant', 'flesh'];
const THROUGH_HELMETS = ['star spawn', 'dream eater', 'veil-render'];

/** A life that is saved is lost again at once. Follows check_brainlessness in attrib.c. */
function loseWits(fight: Fight, monster: Monster, points: number): void {
  const { hero } = fight;
  if (hasPower(wornOn(hero.gear, 'helmet'), 'guards the brain')) return;
  lowerAttribute(fight, 'int', points);
  if (attributeAfter('int', hero.int, hero.gear.worn, []) > LOWEST_ATTRIBUTE) return;
  while (!hero.gone) fight.kill(hero, 'brainlessness', monster);
}

/** Its dice come off Intelligence, not hit points. Only a hard helmet helps. Follows xmeleehurty_core in xhity.c. */
export function eatBrain(blow: Landed): void {
  const { fight, monster, damage } = blow;
  const { hero, dice } = fight;
  if (kindOf(monster.species).startsWith('migo') && dice.chance(19, 20)) {
    strike(blow);
    return;
  }
  const helmet = wornOn(hero.gear, 'helmet');
  if (slipsFree(fight, helmet)) return;
  const isGuarded =
    helmet &&
    !SOFT.includes(helmet.armor.material ?? '') &&
    !THROUGH_HELMETS.includes(kindOf(monster.species));
  if (isGuarded && dice.chance(7, 8))
    fight.emit?.({ type: 'unharmed', actor: hero, what: 'bite at the brain', why: 'a helmet' });
  else loseWits(fight, monster, lessened(hero, 'half physical damage', damage));
}

// An elder priest's tentacles. Follows dotent in seduce.c.

const TENTACLES = 4;

/** A piece of +2 or more loses enchantment, and any other is destroyed. */
function tear(fight: Fight, piece: Piece): void {
  const { enchantment = 0 } = piece;
  const left =
    enchantment > 1 && altered(piece, { enchantment: Math.max(0, enchantment - fight.dice.roll(1, 4)) });
  changeItem(fight, fight.hero, piece, left || undefined, left ? 'drained of some enchantment' : 'destroyed');
}

/** Pulls a piece off so many times in 100, and otherwise tears at it. False if none is worn. */
function attackPiece({ fight, monster }: Landed, slot: Slot, pulls: number): boolean {
  const piece = wornOn(fight.hero.gear, slot);
  if (!piece || !fight.setting.gear || slipsFree(fight, piece)) return piece !== undefined;
  if (fight.dice.chance(pulls, 100)) wrest(fight, monster, piece);
  else tear(fight, piece);
  return true;
}

const isBare = ({ hero }: Fight, ...slots: Slot[]): boolean => !slots.some((slot) => wornOn(hero.gear, slot));

/** Where a tentacle may go, each once. False if it finds nothing there, and tries elsewhere. */
const PROBES: readonly ((blow: Landed) => boolean)[] = [
  (blow) => attackPiece(blow, 'boots', 66),
  ({ fight, monster }) => {
    const { wielded } = fight.hero.gear;
    wrest(fight, monster, wielded, 50);
    return wielded !== undefined;
  },
  (blow) => {
    const { gear, str } = blow.fight.hero;
    return attackPiece(blow, 'gloves', gear.wielded ? 0 : Math.round((100 * (30 - str)) / 30));
  },
  ({ fight, monster }) => {
    const shield = wornOn(fight.hero.gear, 'shield');
    wrest(fight, monster, shield, 80);
    return shield !== undefined;
  },
  (blow) => attackPiece(blow, 'helmet', 90),
  ({ fight }) => {
    const { hero } = fight;
    if (hero.maxEnergy === 0) return false;
    if (!isBare(fight, 'cloak', 'suit', 'shirt')) return true;
    const loss = lessened(hero, 'half physical damage', Math.max(10, Math.trunc(hero.maxEnergy / 5)));
    Object.assign(hero, { energy: 0, maxEnergy: Math.max(0, hero.maxEnergy - loss) });
    return true;
  },
  (blow) => {
    const { fight, monster, damage } = blow;
    if (!isBare(fight, 'helmet')) return true;
    const points = fight.dice.roll(1, 6);
    drainLevels(fight, points >> 1);
    loseWits(fight, monster, points);
    hurt(blow, lessened(fight.hero, 'half physical damage', damage));
    return true;
  },
  (blow) => {
    const { fight, damage } = blow;
    if (!isBare(fight, 'cloak', 'suit')) return true;
    const resists = guarded(fight, fight.hero, 'drain resistance', 'life drain');
    if (!resists) drainLevels(fight, 3 + fight.dice.roll(1, 4));
    lowerAttribute(fight, 'con', resists ? 2 : 4);
    hurt(blow, (damage >> (fight.hero.properties.has('half physical damage') ? 2 : 1)) + 1);
    return true;
  },
  (blow) => {
    const { fight, damage } = blow;
    if (!isBare(fight, 'cloak', 'suit')) return true;
    hurt(blow, fight.hero.properties.has('half physical damage') ? damage : 4 * damage);
    lowerAttribute(fight, 'str', 6);
    lowerAttribute(fight, 'con', 3);
    return true;
  },
];

function drainLevels(fight: Fight, levels: number): void {
  for (let left = levels; left > 0 && !fight.hero.gone; left--) drainLevel(fight);
}

/** Three more faces of the die go for the pack, and a cloak holds up the tentacle. */
const RUMMAGES = 3;

/** One tentacle goes for the outermost layer, and the others where they may. */
export function invade(blow: Landed): void {
  const { fight, monster } = blow;
  hold(fight, monster);
  const isClothed =
    attackPiece(blow, 'cloak', 66) || attackPiece(blow, 'suit', 25) || attackPiece(blow, 'shirt', 15);
  const untried = [...PROBES];
  for (let left = TENTACLES - Number(isClothed); left > 0 && untried.length > 0 && !fight.hero.gone; ) {
    const rummages = isBare(fight, 'cloak') ? 0 : RUMMAGES;
    const [probe] = untried.splice(fight.dice.below(untried.length + rummages), 1);
    if (!probe || probe(blow)) left--;
  }
}
