import { upTo } from '../arithmetic.ts';
import { afterResistance } from '../melee.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { touchOf } from '../side-effects.ts';
import { sufferEffects, takeElement } from './blows-at-hero.ts';
import type { Fight } from './creatures.ts';
import { DEEP_WATER, ICE, LAVA } from './ground.ts';
import { wound } from './hero-harm.ts';

const TURNS_BETWEEN_CHILLS = 50;

/** Lava burns by the hero's level in each turn, and ice bites once in fifty (`apply_effect` in dungeon.c). */
export function sufferGround(rules: TomeRuleset, fight: Fight): void {
  const { hero, dice } = fight;
  const ground = fight.board.featureAt(hero)?.name;
  const touch = (element: string, amount: number, cause: string): void => {
    const loss = afterResistance(amount, element, hero.properties);
    takeElement(fight, element, loss, cause);
    sufferEffects(rules, fight, touchOf(element), hero, loss);
  };
  if (ground === LAVA.name) touch('fire', hero.level, ground);
  if (ground === DEEP_WATER.name) fight.notModelled('that a laden hero drowns in deep water');
  if (ground !== ICE.name || !dice.chance(1, TURNS_BETWEEN_CHILLS)) return;
  touch('cold', 1, ground);
  if (!hero.properties.has('shards resistance')) wound(rules, fight, 'cut', dice.roll(5, 8));
  if (!hero.properties.has('sound resistance')) wound(rules, fight, 'stunned', upTo(dice, 15));
}
