import { suggestion } from '../base/names.ts';
import { Refusal } from '../base/refusal.ts';
import { listed, quote } from '../base/text.ts';
import type { Actor } from './actor.ts';
import { chooseFrom, stepHero } from './commands.ts';
import type { CommandRule, Order } from './game.ts';
import { distance, HEADINGS, headingTo, inLine, stepFrom } from './geometry.ts';
import type { LiveArena } from './live-arena.ts';
import type { Step } from './plan.ts';
import { bestStep } from './routes.ts';

/** Takes the hero's action and returns true, or returns false and changes nothing. */
export type Tactic = (arena: LiveArena) => boolean;

/** No step aims at a foe who is further off. */
const LONGEST_AIM = 13;

const PLAIN: Readonly<Record<string, Tactic>> = {
  wait: () => true,
  attack: attacking,
  approach: approaching,
};

/** What a step does, whatever its conditions. `arena` is a fight just begun. */
export function tacticOf(arena: LiveArena, { type, name, atSelf = false }: Step, path: string): Tactic {
  const { commands, tactics } = arena.game;
  const unnamed: Record<string, Tactic> = { ...PLAIN };
  for (const [own, tactic] of Object.entries(tactics ?? {}))
    unnamed[own] = (fight) => tactic(fight, (heading) => stepHero(fight, stepFrom(fight.hero, heading)));
  if (Object.hasOwn(unnamed, type)) {
    if (name !== undefined) throw new Refusal('impossible', `${type} takes no name`, `${path}.name`);
    return unnamed[type] as Tactic;
  }
  const rule = Object.hasOwn(commands, type) ? commands[type] : undefined;
  if (!rule) {
    const types = [...Object.keys(unnamed), ...Object.keys(commands)];
    const hint = suggestion(type, types) || `; the steps are ${listed(types, 'and')}`;
    throw new Refusal('illegal-command', `no step ${quote(type)}${hint}`, `${path}.type`);
  }
  const chosen = chooseFrom(arena, rule, name, type, `${path}.name`);
  return (fight) => {
    const order = orderOfStep(fight, rule, chosen, atSelf);
    if (order) rule.perform(fight, order);
    return order !== undefined;
  };
}

function orderOfStep(arena: LiveArena, rule: CommandRule, name: string, atSelf: boolean): Order | undefined {
  const { hero } = arena;
  if (!rule.names(arena).includes(name)) return undefined;
  const { aim, blocked } = rule.describe(arena, name);
  if (blocked) return undefined;
  const target = atSelf || aim === 'none' ? hero : foeOf(arena);
  if (!target || distance(hero, target) > LONGEST_AIM) return undefined;
  if (aim === 'direction' && !inLine(hero, target)) return undefined;
  const order = { name, heading: headingTo(hero, target), at: { x: target.x, y: target.y }, isStep: true };
  return aim !== 'none' && rule.refuseAim?.(arena, order) ? undefined : order;
}

export function healing(spell: string, below: number): Tactic {
  return (arena) => arena.hero.hp < below && tryCast(arena, spell, arena.hero);
}

export function casting(spell: string): Tactic {
  return (arena) => {
    const foe = foeOf(arena);
    return foe !== undefined && tryCast(arena, spell, foe);
  };
}

export function foeOf(arena: LiveArena): Actor | undefined {
  return arena.game.foeOf?.(arena) ?? arena.nearestFoe(arena.hero);
}

export function attacking(arena: LiveArena): boolean {
  const foe = foeOf(arena);
  if (!foe || distance(arena.hero, foe) !== 1) return false;
  arena.game.attack(arena, foe);
  return true;
}

export function approaching(arena: LiveArena): boolean {
  const foe = arena.setting.moves ? foeOf(arena) : undefined;
  const step = foe && distance(arena.hero, foe) > 1 ? bestStep(arena.floor, arena.hero, foe, 1) : undefined;
  if (step) stepHero(arena, step);
  return step !== undefined;
}

/** Unlike a step, it holds back a spell that would not reach. */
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
