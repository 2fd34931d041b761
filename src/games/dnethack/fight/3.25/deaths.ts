import { lookUp } from '../../../../base/names.ts';
import type { Dice } from '../../../../chance/index.ts';
import type { AnyCreature, Fight, Monster } from '../../../hack/index.ts';
import {
  ATTACKS_3_6,
  altered,
  changeItem,
  guarded,
  hasPower,
  infect,
  itemsOf,
  kindOf,
  lessened,
  takeForm,
} from '../../../hack/index.ts';
import { hurt } from './damage.ts';
import { lengthen, SCREAMING } from './silences.ts';

// What a monster's death brings about. Follows corpse_chance and xkilled in mon.c, and mummy_curses_x in xhity.c.

type Curse = (fight: Fight, monster: Monster) => void;

const targetOf = (fight: Fight, monster: Monster) => fight.rules.targetOf(fight, fight.hero, monster);
/** No curse takes the last hit point. */
const leave = (fight: Fight, monster: Monster, hp: number): void =>
  hurt({ fight, monster }, fight.hero.hp - hp);

const wither: Curse = (fight, monster) =>
  leave(fight, monster, Math.max(fight.hero.hp - monster.species.level, (fight.hero.hp >> 1) + 1));

const illLuck: Curse = (fight, monster) =>
  targetOf(fight, monster).drain?.(
    'luck',
    kindOf(monster.species) === 'soldier mummy' ? fight.dice.roll(1, 7) : 26,
  );

const curseItems: Curse = (fight) => {
  for (const item of fight.setting.gear ? itemsOf(fight.hero.gear) : []) {
    if (item.blessing === 'cursed' || fight.dice.chance(3, 4)) continue;
    const wasBlessed = item.blessing === 'blessed';
    const changed = altered(item, { blessing: wasBlessed ? 'uncursed' : 'cursed' });
    changeItem(fight, fight.hero, item, changed, wasBlessed ? 'no longer blessed' : 'cursed');
  }
};

const agony: Curse = (fight, monster) => {
  leave(fight, monster, (fight.hero.hp >> 1) + 1);
  lengthen(fight, SCREAMING, 2);
};

const rot: Curse = (fight) => fight.notModelled('mummy rot, which works slowly after the fight');
/** QUIRK: a heart attack, which a slip keeps for heroes who are not alive. */
const nothing: Curse = () => undefined;

/** Resistance stops the lesser storm, and halves the greater. */
const storm =
  (sides: number): Curse =>
  (fight, monster) => {
    const { hero, dice } = fight;
    if (sides === 6 && guarded(fight, hero, 'shock resistance', 'lightning')) return;
    const rolled = dice.roll(Math.min(10, Math.trunc((monster.level + 2) / 3)), sides);
    for (const harm of ['shock wands', 'soak'] as const) targetOf(fight, monster).harmGear?.(harm, rolled);
    const damage = hero.properties.has('shock resistance') ? (rolled + 1) >> 1 : rolled;
    hurt({ fight, monster }, lessened(hero, 'half spell damage', damage));
  };

const CURSES: Readonly<Record<string, (dice: Dice) => Curse>> = {
  'soldier mummy': (dice) => dice.pick([illLuck, curseItems, agony]),
  'priest mummy': (dice) => dice.pick([illLuck, curseItems, agony, infect, rot]),
  pharaoh: (dice) => dice.pick([infect, rot, nothing]),
  'kuo toa': () => storm(6),
  'kuo toa whip': (dice) => storm(dice.chance(1, 20) ? 12 : 6),
};
/** Theirs are not played. */
export const GREATER_CURSERS = ['Hmnyw-Pharaoh', 'Stranger', 'Blibdoolpoolp, graven-into-flesh'];

function curse(fight: Fight, monster: Monster): void {
  const isWarded = hasPower(fight.hero.gear.wielded, 'wards off curses');
  if (!monster.cancelled && !isWarded)
    (CURSES[kindOf(monster.species)]?.(fight.dice) ?? wither)(fight, monster);
}

const AUTONS = ['monoton', 'duton', 'triton', 'quaton', 'quinon'];

/** One of the next rank down takes its place, and so on while there is one. */
function promote(fight: Fight, { species }: Monster): void {
  for (let rank = AUTONS.indexOf(kindOf(species)); rank > 0; rank--) {
    const heir = fight.monsters().find((other) => other.name === AUTONS[rank - 1]);
    const form = lookUp(fight.rules.tables.monsters, AUTONS[rank] as string);
    if (!heir || !form) return;
    fight.emit?.({ type: 'reshaped', actor: heir, into: form.name });
    takeForm(heir, form);
    heir.level++;
    strengthen(heir, 4);
  }
}

const DEEP_ONES: ReadonlyMap<string, number> = new Map([
  ['deep one', 2],
  ['deeper one', 4],
  ['deepest one', 8],
]);

function empower(fight: Fight, { species }: Monster): void {
  for (const other of fight.monsters())
    if (DEEP_ONES.has(kindOf(other.species))) strengthen(other, DEEP_ONES.get(kindOf(species)) ?? 8);
}

function strengthen(monster: Monster, hp: number): void {
  monster.maxHp += hp;
  monster.hp += hp;
}

export const ON_DEATH: readonly string[] = ['mummy rot', 'promote kin', 'empower kin'];

/** A sphere that has spent itself on the hero does not burst a second time. */
export function afterDeath(fight: Fight, monster: Monster, by: AnyCreature | undefined): void {
  const { attacks } = monster.species;
  if (by || !attacks.some(({ type }) => type === 'explode')) ATTACKS_3_6.afterDeath(fight, monster, by);
  for (const { type, effect } of attacks) {
    if (type !== 'passive') continue;
    if (effect === 'promote kin') promote(fight, monster);
    else if (effect === 'empower kin') empower(fight, monster);
    else if (effect === 'mummy rot' && by === fight.hero && !by.gone) curse(fight, monster);
  }
}
