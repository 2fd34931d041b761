import { div, upTo } from '../arithmetic.ts';
import { effectOf } from '../blows.ts';
import { fallOff } from '../geometry.ts';
import { afterResistance } from '../melee.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { sufferEffects, takeElement } from './blows-at-hero.ts';
import type { Fight, Monster } from './creatures.ts';
import type { Dose } from './element-at-monster.ts';
import { disenchant } from './gear.ts';
import { afflict, drainStat, hurtHero, wound } from './hero-harm.ts';

const MOST_DAMAGE = 1600;

/** The elements that act on the hero just as the blow of that name does. */
const AS_BLOWS = new Set(['acid', 'lightning', 'fire', 'cold', 'time']);

/** What an aura or a monster's dying blast does to the hero (`project_p` in spells1.c). */
export function elementAtHero(
  rules: TomeRuleset,
  fight: Fight,
  dose: Dose & { by: Monster },
  distance = 0,
): void {
  const { element, by } = dose;
  const amount = fallOff(Math.min(MOST_DAMAGE, dose.amount), distance);
  if (!AS_BLOWS.has(element)) {
    hurtHero(fight, lessened(rules, fight, element, amount), by.name, by);
    return;
  }
  const blow = { method: 'touch', effect: element, dice: { count: 0, sides: 0 } };
  const loss = afterResistance(amount, effectOf(rules, blow).resistedAs, fight.hero.properties);
  takeElement(fight, element, loss, by.name, by);
  sufferEffects(rules, fight, blow, by, amount);
}

/** The damage after resistance. Without the resistance, the element does its other harm here. */
function lessened(rules: TomeRuleset, fight: Fight, element: string, amount: number): number {
  const { dice, hero } = fight;
  const resists = (what: string): boolean => hero.properties.has(`${what} resistance`);
  switch (element) {
    case 'poison':
      if (resists('poison')) return div(amount + 2, 3);
      if (dice.chance(1, 32) && !hero.properties.has('sustain con')) drainStat(rules, fight, 'con');
      wound(rules, fight, 'poisoned', 9 + upTo(dice, amount));
      return amount;
    case 'confusion':
      if (resists('confusion')) return div(5 * amount, 6 + upTo(dice, 6));
      afflict(fight, 'confused', 10 + upTo(dice, 20));
      return amount;
    case 'disenchantment':
      if (resists('disenchantment')) return div(6 * amount, 6 + upTo(dice, 6));
      disenchant(fight);
      return amount;
    case 'rocket':
      if (!resists('sound')) wound(rules, fight, 'stunned', upTo(dice, 20));
      if (resists('shards')) return div(amount, 2);
      wound(rules, fight, 'cut', div(amount, 2));
      return amount;
    default:
      return amount;
  }
}
