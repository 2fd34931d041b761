import { div } from './arithmetic.ts';
import type { TomeRuleset } from './ruleset.ts';
import { constitutionHp, statRow } from './stats.ts';
import type { Race } from './tables.ts';

export interface Possessor {
  readonly level: number;
  /** The sum of the hero's hit-point rolls. */
  readonly baseHp: number;
  readonly con: number;
  readonly possession: number;
}

// biome-ignore format: a list of words
export type Slot =
  | 'weapon' | 'bow' | 'ring' | 'amulet' | 'light' | 'body' | 'cloak'
  | 'shield' | 'helmet' | 'gloves' | 'boots' | 'symbiote' | 'quiver' | 'tool';

export type BodyAttack = 'none' | 'weapon' | 'blows';

/** By race flag (`calc_body_bonus` in xtra1.c). A monster's immunity gives the hero only a resistance. */
const GIFTS = new Map([
  ['never moves', 'immovable'],
  ['reflecting', 'reflection'],
  ['invisible', 'invisibility'],
  ['regenerates', 'regeneration'],
  ['fire aura', 'fire aura'],
  ['lightning aura', 'shock aura'],
  ['passes walls', 'wraith form'],
  ['hurt by fire', 'fire vulnerability'],
  ['immune to acid', 'acid resistance'],
  ['immune to lightning', 'shock resistance'],
  ['immune to fire', 'fire resistance'],
  ['immune to cold', 'cold resistance'],
  ['immune to poison', 'poison resistance'],
  ['resists nether', 'nether resistance'],
  ['resists nexus', 'nexus resistance'],
  ['resists disenchantment', 'disenchantment resistance'],
  ['no fear', 'fear resistance'],
  ['no sleep', 'free action'],
  ['no confusion', 'confusion resistance'],
  ['flies', 'levitation'],
  ['aquatic', 'water breathing'],
]);

/** Sorted. */
export function bodyProperties({ flags }: Race): string[] {
  const cancelled = flags.includes('immune to fire') ? 'hurt by fire' : undefined;
  return flags.flatMap((flag) => (flag === cancelled ? [] : (GIFTS.get(flag) ?? []))).sort();
}

/** In the hero's own body (`calc_hitpoints` in xtra1.c). */
export function ownHitPoints(rules: TomeRuleset, hero: Omit<Possessor, 'possession'>): number {
  return Math.max(hero.level + 1, hero.baseHp + constitutionHp(rules, hero));
}

/** A blend of the hero's own hit points and the race's (`calc_hitpoints` in xtra1.c). */
export function bodyHitPoints(rules: TomeRuleset, { hitDice }: Race, hero: Possessor): number {
  const own = ownHitPoints(rules, hero);
  const borrowed = div(hitDice.count * hitDice.sides * (20 + div(hero.possession * 80, 50)), 100);
  return Math.max(1, div(borrowed + Math.floor(Math.sqrt(borrowed)) + own, 3));
}

/** With nothing worn. */
export function bodyArmourClass(rules: TomeRuleset, race: Race, dex: number): number {
  return race.ac + statRow(rules, dex).dexAc;
}

export function intelligenceChange({ flags }: Race): number {
  return Number(flags.includes('smart')) - Number(flags.includes('stupid'));
}

/** How many of each thing the body can wear or wield (`calc_body` in xtra1.c). */
export function bodySlots({ bodyParts }: Race): Record<Slot, number> {
  const weapon = Math.min(bodyParts.weapon, 3);
  const torso = Math.min(bodyParts.torso, 1);
  const arms = Math.min(bodyParts.arms, 3);
  const head = Math.min(bodyParts.head, 2);
  return {
    weapon,
    bow: Math.min(weapon, 1),
    ring: Math.min(bodyParts.fingers, 6),
    amulet: head,
    light: torso,
    body: torso,
    cloak: torso,
    shield: arms,
    helmet: head,
    gloves: arms,
    boots: Math.min(bodyParts.legs, 2),
    symbiote: torso,
    quiver: torso,
    tool: Math.min(arms, 1),
  };
}

/** `py_attack` in cmd1.c. QUIRK: a body whose first blow has no effect makes none of its blows. */
export function bodyAttack({ flags, bodyParts, blows }: Race): BodyAttack {
  if (flags.includes('never attacks')) return 'none';
  if (bodyParts.weapon > 0) return 'weapon';
  return (blows[0]?.effect ?? 'none') === 'none' ? 'none' : 'blows';
}
