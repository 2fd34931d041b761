import { wornOn } from '../../../../core/gear.ts';
import { distance, headingTo, type Point } from '../../../../core/geometry.ts';
import { shoot } from '../../../../core/projections.ts';
import type { Attack } from '../../../../core/species.ts';
import { afflict, guarded } from '../afflictions.ts';
import { type Battle, isMonster, type Monster } from '../creatures.ts';

/** A spitter that is lined up tries the more often, the further off it is. Follows spitmu and m_throw in mthrowu.c. */
export function spit(arena: Battle, monster: Monster, { effect }: Attack, toward: Point): void {
  const range = distance(monster, toward);
  if (!arena.dice.chance(1, 8 - range)) return;
  shoot(
    arena,
    { name: 'venom', from: monster, heading: headingTo(monster, toward), range },
    (victim, flight) => {
      flight.range = 0;
      if (isMonster(victim)) arena.notModelled('what venom does to a monster in its way');
      else splash(arena, monster, effect === 'acid');
    },
  );
}

/** Any venom but acid blinds. Follows thitu in mthrowu.c. */
function splash(arena: Battle, monster: Monster, isAcid: boolean): void {
  const { hero, dice } = arena;
  const aim = 8 + (isAcid ? Math.max(-4, 3 - distance(monster, hero)) : 0);
  const hit = dice.chance(hero.ac + aim - 1, 20);
  arena.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'spit', hit });
  if (!hit) return;
  if (!isAcid) {
    if (!wornOn(hero.gear, 'eyes')) afflict(arena, hero, 'blinded', dice.roll(1, 25));
  } else if (!guarded(arena, hero, 'acid resistance', 'venom'))
    arena.hurt(hero, dice.roll(2, 6), 'acid venom', monster);
}
