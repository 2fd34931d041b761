import { ATTRIBUTES } from '../../../base/hero.ts';
import type { Item, Steps, VariantTactics, WardRules } from '../../hack/index.ts';
import {
  BORROWED_TACTICS,
  fireScroll,
  flameDamage,
  HERO_SCROLLS,
  hasFlag,
  POTIONS_OF_VARIANTS,
  STEPS_OF_VARIANTS,
  WARDS_OF_VARIANTS,
} from '../../hack/index.ts';
import type { Fight, HeroCreature } from './creatures.ts';
import { blastAt } from './spells/cast.ts';
import { blast } from './spells/effects.ts';
import { WAND_LEVEL, wandLevel } from './wands.ts';

// Where FIQHack's hero has other tactics than NetHack's.

/** A minotaur is scared like any other, and no unique monster is. Follows onscary in monmove.c. */
export const WARDS: WardRules = {
  ...WARDS_OF_VARIANTS,
  heeds: (monster) => WARDS_OF_VARIANTS.heeds(monster) && !hasFlag(monster.species, 'unique'),
};

const { items } = STEPS_OF_VARIANTS;

export const ITEMS: Steps['items'] = {
  ...items,
  turnInvisible(fight, user, item) {
    if (item.blessing !== 'cursed') items.turnInvisible(fight, user, item);
  },
  fadeHero(fight: Fight) {
    fight.notModelled(
      'that a skilled zap makes the invisible visible, and an unskilled one lasts under 51 turns',
      { deadly: 'invisibility that ends' },
    );
    items.fadeHero(fight);
  },
  hornRestores: (hero: HeroCreature) =>
    ATTRIBUTES.flatMap((name) => Array(Math.max(0, Math.min(3, hero.peak[name] - hero[name]))).fill(name)),
};

function withholds(hero: HeroCreature, type: string, wand: Item): string | undefined {
  if (wand.class !== 'wand') return undefined;
  const level = wandLevel(hero, wand);
  if (level === WAND_LEVEL.explodes)
    return 'a cursed wand explodes in unskilled hands, which is not modelled';
  if (wand.type?.effect === 'create monster') return 'what it makes in FIQHack is not modelled';
  return type !== 'engrave' && level === WAND_LEVEL.master && wand.type?.ray
    ? "the chain of blasts from an expert's blessed wand is not modelled"
    : undefined;
}

const { sickness: _sickness, ...potions } = POTIONS_OF_VARIANTS;
const { zap: _zap, wrest: _wrest, ...borrowed } = BORROWED_TACTICS;

/** Even a blessed one bursts on its reader. Follows seffects in read.c. */
const fire = fireScroll((arena, { name }, sign) => {
  const fight = arena as Fight;
  const { hero, dice } = fight;
  blastAt({ fight, caster: hero }, name, hero, blast('fire', flameDamage(dice, sign)));
});

export const HERO_TACTICS: VariantTactics = {
  potions,
  scrolls: { ...HERO_SCROLLS, fire },
  borrowed: { ...borrowed, apply: 'a unicorn horn works as in NetHack 3.6' },
  withholds,
};
