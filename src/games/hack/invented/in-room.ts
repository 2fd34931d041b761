import { distance } from '../../../engine/geometry.ts';
import { explode } from '../../../engine/projections.ts';
import { engulferOf } from '../creature.ts';
import { fireRay, isAtSelf, throwBall } from '../effects/shapes.ts';
import { attacking, beamOf, type Touch, type Zap } from '../effects/touches.ts';
import { type Invented, isAimed } from './deeds.ts';
import { BY_BLAST, BY_RAY, harmOf } from './effects.ts';
import { serveUser } from './using.ts';

// Where a pack's own spell or wand goes in a room.

function burst(zap: Zap, touch: Touch): void {
  const { fight, source, by } = zap;
  const centre = isAtSelf(zap) || (by === fight.hero && engulferOf(fight)) ? by : throwBall(fight, zap);
  explode(fight, { name: source.name, centre, radius: 1 }, (creature) => {
    if (creature !== fight.hero) touch(zap, creature);
  });
  if (!fight.hero.gone && distance(fight.hero, centre) <= 1) touch(zap, fight.hero);
}

/** One cast of a spell, or one zap of a wand. */
export function sendInvented(zap: Zap, invented: Invented): void {
  const { fight, source, by } = zap;
  const { shape } = invented;
  const hit = harmOf(invented, by.level, shape === 'ball' ? BY_BLAST : BY_RAY);
  if (shape === 'ray') fireRay(fight, zap, { hit });
  else if (shape === 'ball') burst(zap, attacking(hit));
  else if (source.goesWide) fight.emit?.({ type: 'cameToNothing', spell: source.name });
  else if (isAimed(invented)) beamOf(attacking(hit))(zap);
  serveUser(fight, invented, by);
}
