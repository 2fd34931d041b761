import { turnsLeft } from '../../../engine/actor.ts';
import { div, upTo } from '../arithmetic.ts';
import { type BOONS, dispel, ease, grant, setHaste } from './boons.ts';
import type { Fight } from './creatures.ts';
import { PHASE, teleport } from './teleports.ts';

// Follows quaff_potion and do_cmd_read_scroll in cmd6.c.

/** A potion, or a scroll that needs no item to work on. */
export interface Supply {
  /** What a player would use it for. */
  readonly use?: 'heals' | 'boosts' | 'escapes' | 'refills';
  /** The conditions that it ends for certain. */
  readonly cures?: readonly string[];
  work?(fight: Fight): void;
}

const TELEPORT_RANGE = 100;
const SENSES = ['blinded', 'confused'];
const ALL_WOUNDS = [...SENSES, 'poisoned', 'stunned', 'cut'];

const heals = (
  count: number,
  sides: number,
  cures: readonly string[],
  cutLeft?: (cut: number) => number,
): Supply => ({
  use: 'heals',
  cures,
  work(fight) {
    fight.heal(fight.hero, sides > 1 ? fight.dice.roll(count, sides) : count);
    if (cutLeft) ease(fight, 'cut', Math.max(0, cutLeft(fight.hero.cut)));
  },
});

function soothe({ hero, emit }: Fight, points: number): void {
  const by = Math.min(points, hero.maxSanity - hero.sanity);
  hero.sanity += by;
  if (by > 0) emit?.({ type: 'changed', actor: hero, what: 'sanity', by });
}

const soothes = (count: number, sides: number): Supply => ({
  cures: ['unhinged'],
  work: (fight) => soothe(fight, fight.dice.roll(count, sides)),
});

/** Each lasts `least` turns and a die more, on top of any that are left. */
function boosts(boons: readonly (keyof typeof BOONS)[], least: number, sides: number, hp = 0): Supply {
  return {
    use: 'boosts',
    ...(hp > 0 && { cures: ['afraid'] }),
    work(fight) {
      for (const boon of boons)
        grant(fight, boon, turnsLeft(fight.hero, boon) + least + upTo(fight.dice, sides));
      fight.heal(fight.hero, hp);
    },
  };
}

const WARDS = (['acid', 'lightning', 'fire', 'cold', 'poison'] as const).map(
  (element) => `warded against ${element}` as const,
);

export const SUPPLIES: ReadonlyMap<string, Supply> = new Map(
  Object.entries<Supply>({
    'potion of cure light wounds': heals(2, 8, ['blinded'], (cut) => cut - 10),
    'potion of cure serious wounds': heals(4, 8, SENSES, (cut) => div(cut, 2) - 50),
    'potion of cure critical wounds': heals(6, 8, ALL_WOUNDS),
    'potion of healing': heals(300, 1, ALL_WOUNDS),
    'potion of *healing*': heals(1200, 1, ALL_WOUNDS),
    'potion of life': {
      use: 'heals',
      cures: [...ALL_WOUNDS, 'hallucinating'],
      work(fight) {
        fight.heal(fight.hero, 5000);
        fight.hero.properties.delete('black breath');
        fight.notModelled('the stats and levels that a potion of life restores');
      },
    },
    'potion of curing': {
      use: 'heals',
      cures: [...ALL_WOUNDS, 'hallucinating', 'unhinged'],
      work(fight) {
        fight.heal(fight.hero, 50);
        soothe(fight, 50);
      },
    },
    'potion of cure light insanity': soothes(4, 8),
    'potion of cure serious insanity': soothes(8, 8),
    'potion of cure critical insanity': soothes(12, 8),
    'potion of cure insanity': soothes(10, 100),
    'potion of neutralise poison': { cures: ['poisoned'] },
    'potion of boldness': { cures: ['afraid'] },
    'potion of heroism': boosts(['heroic'], 25, 25, 10),
    'potion of berserk strength': boosts(['berserk'], 25, 25, 30),
    'potion of resist heat': boosts(['warded against fire'], 10, 10),
    'potion of resist cold': boosts(['warded against cold'], 10, 10),
    'potion of resistance': boosts(WARDS, 20, 20),
    'potion of invulnerability': boosts(['invulnerable'], 7, 7),
    'potion of detect invisible': boosts(['seeing the invisible'], 12, 12),
    'potion of speed': {
      use: 'boosts',
      work(fight) {
        const { hero, dice } = fight;
        fight.addTimer(hero, 'hasted', turnsLeft(hero, 'hasted') > 0 ? 5 : 15 + upTo(dice, 25));
        setHaste(hero, 10);
      },
    },
    'potion of restore mana': {
      use: 'refills',
      work({ hero }) {
        hero.mana = hero.maxMana;
      },
    },
    'scroll of phase door': { use: 'escapes', work: (fight) => teleport(fight, fight.hero, PHASE) },
    'scroll of teleportation': {
      use: 'escapes',
      work: (fight) => teleport(fight, fight.hero, TELEPORT_RANGE),
    },
    'scroll of teleport level': {
      use: 'escapes',
      work(fight) {
        if (!fight.hero.properties.has('time resistance')) fight.remove(fight.hero, 'for another level');
      },
    },
    'scroll of blessing': boosts(['blessed'], 6, 12),
    'scroll of holy chant': boosts(['blessed'], 12, 24),
    'scroll of holy prayer': boosts(['blessed'], 24, 48),
    'scroll of protection from evil': {
      use: 'boosts',
      work: (fight) => boosts(['protected from evil'], 3 * fight.hero.level, 25).work?.(fight),
    },
  }),
);

export function useSupply(fight: Fight, name: string): void {
  const { cures = [], work } = SUPPLIES.get(name) ?? {};
  for (const condition of cures) {
    if (condition === 'cut' || condition === 'stunned' || condition === 'poisoned') ease(fight, condition);
    else dispel(fight, condition);
  }
  work?.(fight);
}
