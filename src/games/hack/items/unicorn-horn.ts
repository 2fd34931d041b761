import { ATTRIBUTE_NAMES, type Attribute } from '../../../base/hero.ts';
import { strengthAt, strengthSteps } from '../../../base/hero-strength.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import type { Fight } from '../creature.ts';
import { afflict, infect } from '../effects/afflictions.ts';
import type { Item } from './item.ts';
import { tellUse } from './using.ts';

// The hero's unicorn horn. Follows use_unicorn_horn in apply.c.

const AILMENTS = ['sick', 'blinded', 'hallucinating', 'vomiting', 'confused', 'stunned', 'deaf'];
const CURSES = ['blinded', 'confused', 'stunned', 'hallucinating'] as const;

function backfire(fight: Fight): void {
  const { hero, dice, rules } = fight;
  const drawn = rules.items.drawMishap(dice);
  const curse = CURSES[drawn];
  if (curse) afflict(fight, hero, curse, dice.between(10, 99));
  else if (drawn === CURSES.length) infect(fight);
  else if (drawn === CURSES.length + 1) rules.items.hornMishap(fight);
}

function restorePoint(fight: Fight, name: Attribute): void {
  const { hero } = fight;
  if (name === 'str') Object.assign(hero, strengthAt(strengthSteps(hero) + 1));
  else hero[name]++;
  fight.emit?.({ type: 'changed', actor: hero, what: ATTRIBUTE_NAMES[name], by: 1 });
}

export function applyUnicornHorn(fight: Fight, horn: Item): void {
  const { hero, dice, rules } = fight;
  tellUse(fight, hero, 'apply', horn);
  if (horn.blessing === 'cursed') {
    backfire(fight);
    return;
  }
  const cures = [
    ...AILMENTS.filter((name) => turnsLeft(hero, name) > 0).map(
      (name) => () => fight.setTimer(hero, name, 0),
    ),
    ...rules.items.hornRestores(hero).map((name) => () => restorePoint(fight, name)),
  ];
  if (cures.length === 0) return;
  for (
    let left = dice.below(dice.roll(2, horn.blessing === 'blessed' ? 4 : 2));
    left > 0 && cures.length > 0;
    left--
  )
    cures.splice(dice.below(cures.length), 1)[0]?.();
}
