import { ATTRIBUTES } from '../../../base/hero.ts';
import type { Item, Steps, VariantTactics, WardRules } from '../../hack/index.ts';
import {
  BORROWED_TACTICS,
  fireScroll,
  HERO_SCROLLS,
  hasFlag,
  isMonster,
  STEPS_OF_VARIANTS,
  WARDS_OF_VARIANTS,
} from '../../hack/index.ts';
import type { Fight, HeroCreature } from './creatures.ts';
import { POTIONS } from './items/potions.ts';
import { burnByScroll } from './items/scrolls.ts';
import { WAND_LEVEL } from './wand-rays.ts';
import { wandLevel } from './wands.ts';

// Where FIQHack's hero has other tactics than NetHack's.

/** A minotaur is scared like any other, and no unique monster is. Follows onscary in monmove.c. */
export const WARDS: WardRules = {
  ...WARDS_OF_VARIANTS,
  heeds: (monster) => WARDS_OF_VARIANTS.heeds(monster) && !hasFlag(monster.species, 'unique'),
};

const { items } = STEPS_OF_VARIANTS;

export const ITEMS: Steps['items'] = {
  ...items,
  overhealing: (drinker, _excess, most, { blessing }) =>
    isMonster(drinker) && blessing !== 'blessed' ? 0 : most,
  hornRestores: (hero: HeroCreature) =>
    ATTRIBUTES.flatMap((name) => Array(Math.max(0, Math.min(3, hero.peak[name] - hero[name]))).fill(name)),
};

function withholds(hero: HeroCreature, _type: string, wand: Item): string | undefined {
  return wand.class === 'wand' && wandLevel(hero, wand) === WAND_LEVEL.explodes
    ? 'a cursed wand explodes in unskilled hands, which is not modelled'
    : undefined;
}

const { zap: _zap, wrest: _wrest, ...borrowed } = BORROWED_TACTICS;

const fire = fireScroll((arena, { name }, sign) => {
  const fight = arena as Fight;
  burnByScroll(fight, fight.hero, name, sign);
});

function createMonster(fight: Fight, hero: HeroCreature, scroll: Item): void {
  fight.rules.magic.summons.byScroll(fight, hero, scroll);
}

export const HERO_TACTICS: VariantTactics = {
  potions: POTIONS,
  scrolls: { ...HERO_SCROLLS, fire, 'create monster': createMonster },
  borrowed: {
    ...borrowed,
    apply: 'a unicorn horn works as in NetHack 3.6',
    quaff: 'potions other than speed, invisibility and gain energy work as in NetHack 3.6',
    read: 'scrolls other than fire and create monster work as in NetHack 3.6',
  },
  withholds,
};
