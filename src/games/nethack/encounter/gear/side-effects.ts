import type { Belonging } from '../../../../core/gear.ts';
import { afflict, guarded } from '../afflictions.ts';
import type { Battle } from '../creatures.ts';
import { lessened } from '../creatures.ts';
import type { CombatRules } from '../rules.ts';
import { changeItem } from './refit.ts';

// What else comes of fire and lightning among the hero's things.

const HEALING_VAPOURS = ['healing', 'extra healing', 'full healing'];
const CHARGEABLE =
  /^ring of (?:adornment|protection|gain (?:strength|constitution)|increase (?:accuracy|damage))$/;

/** A whiff of a potion that has boiled. Follows potionbreathe in potion.c. */
export function breatheVapour(arena: Battle, { name, blessing }: Belonging): void {
  const { hero, dice } = arena;
  const kind = /potions? of (.+)$/i.exec(name)?.[1]?.toLowerCase();
  const healing = HEALING_VAPOURS.indexOf(kind ?? '') + 1;
  const isFree = (): boolean => guarded(arena, hero, 'free action', 'vapour');
  if (healing > 0) {
    arena.heal(hero, healing);
    if (healing + (blessing === 'blessed' ? 1 : blessing === 'cursed' ? -1 : 0) >= 2)
      arena.setTimer(hero, 'blinded', 0);
  } else if (kind === 'confusion' || kind === 'booze') afflict(arena, hero, 'confused', dice.roll(1, 5));
  else if (kind === 'blindness') afflict(arena, hero, 'blinded', dice.roll(1, 5));
  else if (kind === 'speed') arena.addTimer(hero, 'very fast', dice.roll(1, 5));
  else if (kind === 'paralysis' && !isFree()) afflict(arena, hero, 'paralyzed', dice.roll(1, 5));
  else if (kind === 'sleeping' && !isFree() && !guarded(arena, hero, 'sleep resistance', 'vapour'))
    afflict(arena, hero, 'asleep', dice.roll(1, 5));
  else if (kind === 'sickness' && hero.role.name !== 'healer')
    arena.hurt(hero, Math.min(5, hero.hp - 1), 'vapour');
  else if (kind === undefined || kind.endsWith(' ability'))
    arena.notModelled(`the vapour of a boiled ${name}`);
}

export function isChargeable({ name }: Belonging): boolean {
  return CHARGEABLE.test(name);
}

/** 5.0's lightning adds a point to such a ring, unless it bursts. Follows recharge in read.c. */
export function recharge(rules: CombatRules, arena: Battle, ring: Belonging): void {
  const { hero, dice } = arena;
  const { enchantment = 0 } = ring;
  if (enchantment > -5 && !dice.chance(enchantment, 7)) {
    changeItem(rules, arena, ring, { ...ring, enchantment: enchantment + 1 }, 'charged');
    return;
  }
  const damage = dice.roll(1, 3 * Math.abs(enchantment));
  changeItem(rules, arena, ring, undefined, 'blown apart');
  arena.hurt(hero, lessened(hero, 'half physical damage', damage), 'a ruined ring');
}
