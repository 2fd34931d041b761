import type { Status } from '../../../core/game.ts';
import { type Battle, isMonster } from '../../nethack/encounter/creatures.ts';
import type { CombatRules } from '../../nethack/encounter/rules.ts';
import type { Foe, Quarry } from './creatures.ts';
import { listHeldBy } from './lists.ts';

export function statusOf(
  rules: CombatRules,
  arena: Battle,
  actor: Quarry | Foe,
  { fields, conditions }: Status,
): Status {
  const trapped = actor.trap ? [...conditions, actor.trap.in] : conditions;
  if (isMonster(actor)) {
    const list = listHeldBy(rules, arena, actor);
    return { fields: { ...fields, ...(list && { List: list }) }, conditions: trapped };
  }
  return { fields, conditions: actor.ball ? [...trapped, 'punished'] : trapped };
}
