import type { Status } from '../../../engine/game.ts';
import { type Fight, isMonster } from '../../hack/index.ts';
import type { DNetHackHero, Foe } from './creatures.ts';
import { listHeldBy } from './lists.ts';

export function statusOf(fight: Fight, actor: DNetHackHero | Foe, { fields, conditions }: Status): Status {
  const trapped = actor.trap ? [...conditions, actor.trap.in] : conditions;
  if (isMonster(actor)) {
    const list = listHeldBy(fight, actor);
    return { fields: { ...fields, ...(list && { List: list }) }, conditions: trapped };
  }
  return { fields, conditions: actor.ball ? [...trapped, 'punished'] : trapped };
}
