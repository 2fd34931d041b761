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
  /** Strike the nearest foe, if it is beside the hero. */
  readonly attack?: boolean | undefined;
  /** Walk up to the nearest foe, if anyone may move. By default, with `attack` outside the natural setting. */
  readonly approach?: boolean | undefined;
}

/** Takes the hero's action and returns true, or returns false and changes nothing. */
export type Tactic = (arena: LiveArena) => boolean;

/** Chooses for the hero. It is called as each trial starts, so the tactic that it returns may keep that trial's state. */
export type Policy = (arena: LiveArena) => Tactic;

/** A written plan as a policy. Refuses a spell that the hero of `arena`, a fight just begun, does not know. */
export function policyOf(arena: LiveArena, plan: Plan): Policy {
  const { heal, cast, attack, approach = attack && !arena.setting.natural } = plan;
  const known = arena.game.commands.cast?.names(arena) ?? [];
  const tactics: Tactic[] = [];
  if (heal) tactics.push(healing(chooseName(known, heal.spell, 'cast', 'plan.heal.spell'), heal.below));
  if (cast !== undefined) tactics.push(casting(chooseName(known, cast, 'cast', 'plan.cast')));
  if (attack) tactics.push(attacking);
  if (approach && arena.setting.moves) tactics.push(approaching);
  const firstPossible: Tactic = (fight) => tactics.some((tactic) => tactic(fight));
  return () => firstPossible;
}

function healing(spell: string, below: number): Tactic {
  return (arena) => arena.hero.hp < below && tryCast(arena, spell, arena.hero);
}

function casting(spell: string): Tactic {
  return (arena) => {
    const foe = foeOf(arena);
    return foe !== undefined && tryCast(arena, spell, foe);
  };
}

function foeOf(arena: LiveArena): Actor | undefined {
  return arena.game.foeOf?.(arena) ?? arena.nearestFoe(arena.hero);
}

function attacking(arena: LiveArena): boolean {
  const foe = foeOf(arena);
  if (!foe || distance(arena.hero, foe) !== 1) return false;
  arena.game.attack(arena, foe);
  return true;
}

function approaching(arena: LiveArena): boolean {
  const foe = foeOf(arena);
  const step = foe && distance(arena.hero, foe) > 1 ? bestStep(arena.floor, arena.hero, foe, 1) : undefined;
  if (step) stepHero(arena, step);
  return step !== undefined;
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
