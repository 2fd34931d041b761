import type { Actor } from './actor.ts';
import { chooseName, stepHero } from './commands.ts';
import type { CommandRule } from './game.ts';
import { distance, HEADINGS, headingTo, inLine } from './geometry.ts';
import type { LiveArena } from './live-arena.ts';
import { bestStep } from './routes.ts';

/** What the hero does in a sampled fight: the first of these that is possible, and otherwise nothing. */
export interface Plan {
  /** Cast `spell` at oneself when hit points are under `below`. */
  readonly heal?: { readonly spell: string; readonly below: number } | undefined;
  /** Cast this at the nearest foe, when it would reach. A spell that takes no aim is cast whenever it can be. */
  readonly cast?: string | undefined;
  /** Strike the nearest foe, walking up to it if the setting lets anyone move. */
  readonly attack?: boolean | undefined;
}

/** The plan with its spells named as the hero knows them. `arena` holds a fight that has just begun. */
export function checkPlan(arena: LiveArena, { heal, cast, attack }: Plan): Plan {
  const known = arena.game.commands.cast?.names(arena) ?? [];
  return {
    heal: heal && { spell: chooseName(known, heal.spell, 'cast', 'plan.heal.spell'), below: heal.below },
    cast: cast === undefined ? undefined : chooseName(known, cast, 'cast', 'plan.cast'),
    attack,
  };
}

export function followPlan(arena: LiveArena, { heal, cast, attack }: Plan): void {
  const { hero, game } = arena;
  if (heal && hero.hp < heal.below && tryCast(arena, heal.spell, hero)) return;
  const foe = arena.nearestFoe(hero);
  if (!foe || (cast !== undefined && tryCast(arena, cast, foe)) || !attack) return;
  if (distance(hero, foe) === 1) game.attack(arena, foe);
  else if (arena.setting.moves) {
    const step = bestStep(arena.floor, hero, foe, 1);
    if (step) stepHero(arena, step);
  }
}

function tryCast(arena: LiveArena, name: string, target: Actor): boolean {
  const { hero } = arena;
  const rule = arena.game.commands.cast as CommandRule;
  if (!rule.names(arena).includes(name)) return false;
  const { aim, blocked } = rule.describe(arena, name);
  if (blocked || (aim === 'direction' && !inLine(hero, target))) return false;
  const atSelf = aim === 'none' || target === hero;
  const { x, y } = atSelf ? hero : target;
  const order = { name, heading: atSelf ? HEADINGS.self : headingTo(hero, target), at: { x, y } };
  if (aim !== 'none' && rule.refuseAim?.(arena, order)) return false;
  if (!atSelf && rule.area?.(arena, order).some((at) => at.x === x && at.y === y) === false) return false;
  rule.perform(arena, order);
  return true;
}
