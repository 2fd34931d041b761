import type { Point } from '../../../../engine/geometry.ts';
import { distance } from '../../../../engine/geometry.ts';
import { shotSquares } from '../../../../engine/projections.ts';
import type { AnyCreature } from '../../creature.ts';
import { engulferOf, hasFlag, isMonster, isWhirl } from '../../creature.ts';
import { anger, guarded, letGo, release } from '../../effects/afflictions.ts';
import { cancellation, drainLife, forceBolt, healing, slowMonster, turnUndead } from '../../effects/beams.ts';
import type { Ray } from '../../effects/rays.ts';
import { fireBeam, fireRay, LONGEST_SHOT, RAY_BOUNCE } from '../../effects/shapes.ts';
import type { TargetEffect } from '../../effects/source.ts';
import { teleportAtRandom, teleportHero, teleportToHero } from '../../effects/teleports.ts';
import { polymorphHero } from '../../forms/hero-form.ts';
import { polymorphMonster } from '../../forms/monster-form.ts';
import { isSkilled } from '../hero/cast.ts';
import { softenGolem } from './forms.ts';
import type { Cast, SpellEffect } from './spell.ts';
import { alongHeading, applyTo, cameToNothing } from './spell.ts';

// The hero's spells that go along a line. Follows weffects, bhitm and zapyourself in zap.c.

export function raySpell(ray: Ray): SpellEffect {
  return {
    aim: 'direction',
    area: alongHeading(({ fight: { board, hero }, heading }) =>
      shotSquares(board, { from: hero, heading, range: LONGEST_SHOT, bounce: RAY_BOUNCE }),
    ),
    work: (cast) => fireRay(cast.fight, cast, ray),
  };
}

/** What a beam does to a creature that it reaches, the caster too. True if it goes no further. */
type Touch = (cast: Cast, creature: AnyCreature) => unknown;

function beam(touch: Touch, breaksBoulders = false): SpellEffect {
  return {
    aim: 'direction',
    area: alongHeading(({ fight: { board, hero }, heading }) =>
      shotSquares(board, { from: hero, heading, range: LONGEST_SHOT }),
    ),
    work(cast) {
      const end = fireBeam(cast.fight, cast, (creature) => touch(cast, creature));
      if (breaksBoulders) breakBoulders(cast, end);
    },
  };
}

function breakBoulders({ fight, heading }: Cast, end: Point): void {
  const { board, hero } = fight;
  const crossed = shotSquares(board, { from: hero, heading, range: distance(hero, end) });
  const squares = crossed.filter((at) => board.featureAt(at)?.name === 'boulder');
  for (const at of squares) board.setFeature(at, undefined);
  if (squares.length > 0) fight.emit?.({ type: 'roomChanged', change: 'boulder broken', squares });
}

/** An effect as an attack, which ends any peace. */
function attacking(effect: TargetEffect): Touch {
  return (cast, creature) => {
    applyTo(cast, effect, creature);
    anger(cast.fight, creature);
  };
}

const healingSpell = (sides: 4 | 8): SpellEffect => ({
  ...beam((cast, creature) => applyTo(cast, healing(sides, sides === 8 || isSkilled(cast.source)), creature)),
  atSelf: true,
});

const slow: Touch = (cast, creature) => {
  const pace = isMonster(creature) && creature.pace;
  attacking(slowMonster)(cast, creature);
  if (isMonster(creature) && isWhirl(creature.species) && creature.pace !== pace) letGo(cast.fight, creature);
};

const turn: Touch = (cast, creature) => {
  if (!isMonster(creature)) return cameToNothing(cast);
  applyTo(cast, turnUndead, creature);
  if (hasFlag(creature.species, 'undead')) anger(cast.fight, creature);
};

const polymorph: Touch = (cast, creature) => {
  if (isMonster(creature)) polymorphMonster(cast.fight, cast.source, creature, cast.fight.hero);
  else if (cast.fight.setting.natural) polymorphHero(cast.fight);
  else if (!guarded(cast.fight, creature, 'unchanging', cast.name))
    cast.fight.notModelled("the hero's change of form", { deadly: 'polymorph' });
};

const stoneToFlesh: Touch = (cast, creature) =>
  isMonster(creature) ? softenGolem(cast, creature) : cast.fight.setTimer(creature, 'stoning', 0);

/** Follows u_teleport_mon in teleport.c. */
const teleportAway: Touch = ({ fight, source }, creature) => {
  if (!isMonster(creature)) return teleportHero(fight);
  const steers =
    hasFlag(creature.species, 'rider') ||
    source.rules.steersTeleport.some((way) => creature.properties.has(way));
  if (!(steers && fight.dice.chance(12, 13) && teleportToHero(fight, creature)))
    teleportAtRandom(fight, creature);
  anger(fight, creature);
};

const knock: Touch = (cast, creature) => {
  const { fight } = cast;
  if (isMonster(creature) && engulferOf(fight)) return release(fight);
  const stops = fight.rules.knock(cast, creature);
  if (!isMonster(creature))
    for (const bond of ['punished', 'webbed'] as const) fight.rules.release(fight, bond);
  return stops;
};

export const BEAM_SPELLS: Readonly<Record<string, SpellEffect>> = {
  'force bolt': beam(attacking(forceBolt), true),
  'drain life': beam(attacking(drainLife)),
  healing: healingSpell(4),
  'extra healing': healingSpell(8),
  'stone to flesh': { ...beam(stoneToFlesh, true), atSelf: true },
  'slow monster': beam(slow),
  'turn undead': beam(turn),
  'teleport away': beam(teleportAway),
  knock: beam(knock),
  polymorph: beam(polymorph),
  cancellation: beam(attacking(cancellation)),
};
