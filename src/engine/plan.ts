import * as v from 'valibot';
import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { fields, listOf, name, whole, yesOrNo } from '../base/schema.ts';
import { listed } from '../base/text.ts';
import { chooseName } from './commands.ts';
import type { LiveArena } from './live-arena.ts';
import { approaching, attacking, casting, healing, type Tactic, tacticOf } from './tactics.ts';

/** One line of a plan. `stepSchema` says what each key means. */
export interface Step {
  readonly type: string;
  readonly name?: string | undefined;
  readonly hpBelow?: number | undefined;
  readonly times?: number | undefined;
  readonly afflicted?: string | undefined;
  readonly atSelf?: boolean | undefined;
}

/** What the hero does in a sampled fight: the first of these that is possible, and otherwise nothing. */
export interface Plan {
  /** In order, and before any of the other keys. */
  readonly steps?: readonly Step[] | undefined;
  /** Cast `spell` at oneself when hit points are under `below`. */
  readonly heal?: { readonly spell: string; readonly below: number } | undefined;
  /** Cast this at the nearest foe, when it would reach. A spell that takes no aim is cast whenever it can be. */
  readonly cast?: string | undefined;
  /** Strike the nearest foe, if it is beside the hero. */
  readonly attack?: boolean | undefined;
  /** Walk up to the nearest foe, if anyone may move. By default, with `attack` outside the natural setting. */
  readonly approach?: boolean | undefined;
}

const MOST_STEPS = 40;

const stepSchema = fields({
  /** `wait`, `attack`, `approach`, `flee`, or one of the game's commands, such as `cast`, `quaff` and `zap`. */
  type: name,
  /** The spell, or the item without its count, blessing or charges. */
  name: v.optional(name),
  /** It applies only while hit points are below this. */
  hpBelow: v.optional(whole(1, LIMITS.hitPoints)),
  /** It applies until it has been done this often. A failed try counts. */
  times: v.optional(whole(1, LIMITS.turns)),
  /** It applies only while the hero is in this trouble, such as `stoning` or `held`. */
  afflicted: v.optional(name),
  /** Aims a spell or a wand at the hero. */
  atSelf: v.optional(yesOrNo),
});

export const planSchema = fields({
  /** At each action, the first step that applies and is possible is done. */
  steps: v.optional(listOf(stepSchema, MOST_STEPS)),
  attack: v.optional(yesOrNo),
  approach: v.optional(yesOrNo),
  cast: v.optional(name),
  heal: v.optional(fields({ spell: name, below: whole(1, LIMITS.hitPoints) })),
});

/** Chooses for the hero. It is called as each trial starts, so the tactic that it returns may keep that trial's state. */
export type Policy = (arena: LiveArena) => Tactic;

/** A written plan as a policy. Refuses a step that names what the hero of `arena`, a fight just begun, lacks. */
export function policyOf(arena: LiveArena, plan: Plan, onStep?: (at: number) => void): Policy {
  const { steps = [], heal, cast, attack, approach = attack && !arena.setting.natural } = plan;
  const known = arena.game.commands.cast?.names(arena) ?? [];
  const tactics = steps.map((step, at) => whileItApplies(arena, step, `plan.steps[${at}]`));
  if (heal) tactics.push(healing(chooseName(known, heal.spell, 'cast', 'plan.heal.spell'), heal.below));
  if (cast !== undefined) tactics.push(casting(chooseName(known, cast, 'cast', 'plan.cast')));
  if (attack) tactics.push(attacking);
  if (approach && arena.setting.moves) tactics.push(approaching);
  const allowed = tactics.map((_, at) => steps[at]?.times ?? Infinity);
  return () => {
    const left = [...allowed];
    return (fight) => {
      const done = tactics.findIndex((tactic, at) => (left[at] as number) > 0 && tactic(fight));
      if (done < 0) return false;
      (left[done] as number)--;
      onStep?.(done);
      return true;
    };
  };
}

function whileItApplies(arena: LiveArena, step: Step, path: string): Tactic {
  const tactic = tacticOf(arena, { ...step, type: step.type.toLowerCase() }, path);
  const { hpBelow = Infinity } = step;
  const afflicted = step.afflicted?.toLowerCase();
  const { troubles = {} } = arena.game.fight;
  if (afflicted !== undefined && !Object.hasOwn(troubles, afflicted))
    throw noSuchTrouble(Object.keys(troubles), `${path}.afflicted`);
  const isInTrouble = afflicted === undefined ? undefined : troubles[afflicted];
  return (fight) => fight.hero.hp < hpBelow && isInTrouble?.(fight.hero) !== false && tactic(fight);
}

function noSuchTrouble(troubles: readonly string[], path: string): Refusal {
  const known = troubles.length > 0 ? `must be ${listed(troubles, 'or')}` : 'is not known in this game';
  return new Refusal('bad-value', `${path} ${known}`, path);
}
