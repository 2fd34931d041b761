import type { Arena } from '../../../../core/arena.ts';
import type { Order } from '../../../../core/game.ts';
import type { Piece } from '../../../../core/gear.ts';
import { distance, type Point } from '../../../../core/geometry.ts';
import type { Attribute } from '../../../../core/hero.ts';
import type { Spellcaster } from '../../../../core/spellcasting.ts';
import type { HeroCast } from '../../hero-magic/cast.ts';
import type { NetHackFightRuleset } from '../../ruleset.ts';
import type { Role } from '../../tables.ts';
import { type Battle, type Fighter, isBlind, type Monster } from '../creatures.ts';
import type { CombatRules } from '../rules.ts';

/** The version whose spells the hero casts, and the fighting that they are cast into. */
export interface MagicRules {
  readonly ruleset: NetHackFightRuleset;
  readonly combat: CombatRules;
  /** Frees the hero from what only a variant's monsters bring about, if it has hold. */
  release?(arena: Battle, bond: 'punished' | 'inPit' | 'webbed'): void;
}

export interface Mind {
  /** By spell, the last turn on which it is remembered. Replaced, and never changed in place. */
  memory: Readonly<Record<string, number>>;
  nutrition: number;
  ward: Ward | undefined;
  /** Kept when the reading is interrupted, so that it can be taken up again. */
  study: Study | undefined;
  /** The attributes at their best, and the gear that they counted. */
  readonly peak: Readonly<Record<Attribute, number>> & { readonly worn: readonly Piece[] };
}

/** What the spell of protection leaves. */
export interface Ward {
  points: number;
  fadesEvery: number;
  fadesIn: number;
  /** The hero's own magic cancellation before it. */
  readonly cancellation: number;
}

export interface Study {
  readonly spell: string;
  actionsLeft: number;
  underWay: boolean;
  /** How things stood at the last action, to tell when something new should stop the reader. */
  hp: number;
  foesNear: number;
}

export interface Mage extends Fighter {
  mind: Mind;
}

export type Duel = Arena<Mage, Monster>;

/** One successful cast, on its way to an effect. */
export interface Working extends Order, MagicRules {
  readonly arena: Duel;
  readonly cast: HeroCast;
}

export const FULL_MEMORY = 20_000;
export const STAND_IN_ROLE = 'tourist';

export function roleNamed({ tables }: NetHackFightRuleset, name: string): Role | undefined {
  return tables.roles.find((role) => role.name === name);
}

export function casterOf(ruleset: NetHackFightRuleset, hero: Fighter): Spellcaster<Role> {
  const { level, int, wis, skills, gear } = hero;
  const role = roleNamed(ruleset, hero.role.name) ?? (roleNamed(ruleset, STAND_IN_ROLE) as Role);
  return { role, level, int, wis, skills, gear };
}

/** The turns for which a spell will still be remembered: 0 if it is forgotten, or was never known. */
export function memoryLeft({ hero, turn }: Duel, spell: string): number {
  const { memory } = hero.mind;
  return Object.hasOwn(memory, spell) ? Math.max(0, (memory[spell] as number) - turn + 1) : 0;
}

export function seesSquare({ hero, board }: Battle, at: Point): boolean {
  return !isBlind(hero) && board.hasLine(hero, at) && (!board.isDark(at) || distance(hero, at) <= 1);
}
