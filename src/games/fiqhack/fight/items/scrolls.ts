import type { Item } from '../../../hack/index.ts';
import {
  addCloud,
  afflict,
  altered,
  blessingSign,
  changeItem,
  EXPERT,
  flameDamage,
  pieceOf,
  someArmor,
  summonSpecies,
  teleportOffLevel,
} from '../../../hack/index.ts';
import { type Creature, type Fight, isConfused, type Monster } from '../creatures.ts';
import { blastAt } from '../spells/cast.ts';
import { blast } from '../spells/effects.ts';
import { charmNeighbours, liftCurses } from '../spells/self.ts';
import { anySpecies } from '../spells/summons.ts';
import { targetOf } from '../target.ts';
import { aimCloud } from '../thinking/aiming.ts';
import { Outlook } from '../thinking/outlook.ts';
import { recharge } from './charging.ts';
import { type Belonging, identifyItems } from './knowledge.ts';

// The scrolls that a monster reads. Follows seffects in read.c, and chwepon in wield.c.

type Reading = (fight: Fight, monster: Monster, scroll: Belonging) => void;

/** A monster saves against a scroll as against a caster of this level. */
const SCROLL_POWER = 9;

const teleportation: Reading = (fight, monster, { blessing }) => {
  if (blessing !== 'cursed' && !isConfused(monster)) return targetOf(fight, monster).teleport();
  teleportOffLevel(fight, monster);
  if (monster.gone) fight.countAffliction('casterEscaped');
};

/** A monster reads none for an item that is near enough to its limit to evaporate. */
function gainFrom({ dice }: Fight, scroll: Item, { enchantment = 0 }: Item): number {
  const sign = blessingSign(scroll);
  return sign > 0 ? dice.roll(1, 3 - Math.trunc(enchantment / 3)) : sign || 1;
}

function proof(fight: Fight, monster: Monster, item: Item, scroll: Item): void {
  const mended = { erodeproof: true, burntOrRusty: undefined, rottedOrCorroded: undefined };
  const changes = scroll.blessing === 'cursed' ? { erodeproof: false } : mended;
  changeItem(
    fight,
    monster,
    item,
    altered(item, changes),
    changes.erodeproof ? 'proofed' : 'no longer proofed',
  );
}

const enchantArmor: Reading = (fight, monster, scroll) => {
  const piece = someArmor(monster.gear, fight.dice);
  if (!piece) return;
  if (isConfused(monster)) return proof(fight, monster, piece, scroll);
  const { blessing = 'uncursed' } = scroll;
  const { enchantment = 0, name } = piece;
  const after = {
    blessing: blessing === 'uncursed' && piece.blessing === 'blessed' ? piece.blessing : blessing,
  };
  if (blessing !== 'cursed' && name.endsWith(' dragon scales')) {
    const mail = pieceOf(fight.rules, name.replace(/scales$/, 'scale mail'), '');
    const grown = altered(mail, { ...after, enchantment: enchantment + blessingSign(scroll) });
    return changeItem(fight, monster, piece, grown, 'turned into mail');
  }
  const changed = altered(piece, { ...after, enchantment: enchantment + gainFrom(fight, scroll, piece) });
  changeItem(fight, monster, piece, changed, blessing === 'cursed' ? 'disenchanted' : 'enchanted');
};

const enchantWeapon: Reading = (fight, monster, scroll) => {
  const { wielded } = monster.gear;
  if (!wielded) return;
  if (isConfused(monster)) return proof(fight, monster, wielded, scroll);
  const gain = gainFrom(fight, scroll, wielded);
  const blessing = gain > 0 && wielded.blessing === 'cursed' ? 'uncursed' : wielded.blessing;
  const changed = altered(wielded, { blessing, enchantment: (wielded.enchantment ?? 0) + gain });
  changeItem(fight, monster, wielded, changed, gain < 0 ? 'disenchanted' : 'enchanted');
};

/** It is read only when all that is worn is cursed. */
const destroyArmor: Reading = (fight, monster, { blessing }) => {
  const piece = isConfused(monster) ? undefined : someArmor(monster.gear, fight.dice);
  if (!piece) return;
  if (blessing !== 'cursed') return changeItem(fight, monster, piece, undefined, 'destroyed');
  changeItem(
    fight,
    monster,
    piece,
    altered(piece, { enchantment: (piece.enchantment ?? 0) - 1 }),
    'disenchanted',
  );
  afflict(fight, monster, 'stunned', fight.dice.between(10, 19));
};

const charging: Reading = (fight, monster, scroll) => {
  if (!isConfused(monster)) return recharge(fight, monster, blessingSign(scroll));
  if (monster.energy >= monster.maxEnergy) monster.maxEnergy += fight.dice.roll(5, 4);
  monster.energy = monster.maxEnergy;
  monster.cancelled = false;
};

/** The rank in divination that a scroll of identify stands for. */
export const IDENTIFY_RANKS = { cursed: 0, uncursed: 1, blessed: EXPERT } as const;

/** It aims afresh as it reads, and the cloud is a diamond. Follows create_gas_cloud in region.c. */
const stinkingCloud: Reading = (fight, monster, scroll) => {
  const sign = blessingSign(scroll);
  const centre = aimCloud(new Outlook(fight, monster), scroll.appraised ? sign : 0)?.at;
  if (!centre) return;
  const turns = fight.dice.between(4, 6);
  for (const at of fight.board.around(centre, 2 + sign)) {
    const isWithin = Math.abs(at.x - centre.x) + Math.abs(at.y - centre.y) <= 2 + sign;
    if (isWithin && !fight.board.isWall(at)) addCloud(fight, at, turns, 8 + 4 * sign);
  }
};

/** No hero's kind can be wiped out, but by a confused reader of that kind. Follows do_genocide in read.c. */
const genocide: Reading = (fight, monster, { blessing }) => {
  const isOwnKind = blessing !== 'blessed' && isConfused(monster);
  if (blessing === 'cursed') {
    const species = isOwnKind ? monster.species : anySpecies(fight);
    fight.countAffliction('summoned');
    for (let left = fight.dice.between(4, 6); species && left > 0; left--)
      summonSpecies(fight, monster, () => species, 'asBorn', false);
  } else if (isOwnKind) {
    const creatures: Creature[] = [...fight.monsters(), fight.hero];
    for (const one of creatures) if (one.species === monster.species) fight.kill(one, 'genocide');
    if (monster.gone) fight.countAffliction('casterDied');
  } else fight.notModelled("the pets and old enemies that a monster's scroll of genocide wipes out");
};

/** Even a blessed one bursts on its reader. */
export function burnByScroll(fight: Fight, reader: Creature, name: string, sign: number): void {
  blastAt({ fight, caster: reader }, name, reader, blast('fire', flameDamage(fight.dice, sign)));
}

export const MONSTERS_SCROLLS = {
  teleportation,
  genocide,
  charging,
  'stinking cloud': stinkingCloud,
  'enchant armor': enchantArmor,
  'enchant weapon': enchantWeapon,
  'destroy armor': destroyArmor,
  'create monster': (fight, monster, scroll) => fight.rules.magic.summons.byScroll(fight, monster, scroll),
  'remove curse'(fight, monster, { blessing }) {
    if (blessing !== 'cursed' && !isConfused(monster)) liftCurses(fight, monster, blessing === 'blessed');
  },
  identify(fight, monster, { blessing = 'uncursed' }) {
    if (!isConfused(monster)) identifyItems(monster, IDENTIFY_RANKS[blessing], fight.dice.below(5));
  },
  taming(fight, monster, { name, blessing }) {
    const turned = monster.side === 'hostile' ? 'hero' : 'hostile';
    charmNeighbours(fight, monster, name, SCROLL_POWER, blessing === 'cursed' ? turned : monster.side);
  },
  fire(fight, monster, scroll) {
    if (!isConfused(monster)) burnByScroll(fight, monster, scroll.name, blessingSign(scroll));
  },
  recall(fight, monster) {
    if (fight.anyMonster((other) => other !== monster))
      fight.notModelled('the followers that a scroll of recall brings to its reader');
  },
} satisfies Record<string, Reading>;
