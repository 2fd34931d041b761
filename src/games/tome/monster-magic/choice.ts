import type { Dice } from '../../../chance/index.ts';
import { div } from '../arithmetic.ts';
import { RANGE } from '../geometry.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { MonsterSpell, Race, SpellKind } from '../tables.ts';

// Follows make_attack_spell and choose_attack_spell in melee2.c, with monsters that neither learn nor cheat.

/** A monster, as far as its spells go by it. */
export interface Caster {
  readonly race: Race;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  /** Points of fear. */
  readonly afraid: number;
  readonly speed: number;
}

/** Where the hero is. Each test is made only when a choice turns on it. */
export interface Surroundings {
  readonly distance: number;
  /** No wall is in the way. */
  inView(): boolean;
  /** Nor is a hostile monster. */
  hasClearShot(): boolean;
  /** Some square near the hero is free for a summons. */
  hasRoom(): boolean;
}

const yes = (): boolean => true;

export function openFloor(distance: number): Surroundings {
  return { distance, inView: yes, hasClearShot: yes, hasRoom: yes };
}

/** The level that its spells go by. */
export const powerOf = ({ level }: Pick<Caster, 'level'>): number => Math.max(1, level);

/** The speed that it has gained on its race's. */
export const hasteOf = ({ speed, race }: Caster): number => speed - race.speed;

const known = new WeakMap<readonly MonsterSpell[], WeakMap<readonly string[], readonly MonsterSpell[]>>();

/** The records of a race's spells. One that has none is left out, and `noteUnknown` names it. */
export function spellsOf({ tables: { monsterSpells } }: TomeRuleset, race: Race): readonly MonsterSpell[] {
  const byList = known.get(monsterSpells) ?? new WeakMap();
  let spells = byList.get(race.spells);
  if (!spells) {
    spells = monsterSpells.filter(({ name }) => race.spells.includes(name));
    known.set(monsterSpells, byList.set(race.spells, spells));
  }
  return spells;
}

/** One try at a spell. If it brings one, the action is spent. */
export function chooseSpell(
  dice: Dice,
  rules: TomeRuleset,
  caster: Caster,
  around: Surroundings,
): MonsterSpell | undefined {
  const { spellPercent, flags } = caster.race;
  if (!dice.chance(spellPercent, 100)) return undefined;
  let spells = spellsOf(rules, caster.race);
  if (!dice.chance(2 * spellPercent, 100)) spells = spells.filter(({ innate }) => !innate);
  if (around.distance > RANGE || !around.inView()) return undefined;
  if (caster.hp < div(caster.maxHp, 10) && flags.includes('smart') && dice.chance(50, 100))
    spells = spells.filter(({ desperate }) => desperate);
  if (spells.length === 0) return undefined;
  if (flags.includes('stupid')) return dice.pick(spells);
  if (spells.some(isShot) && !around.hasClearShot()) spells = spells.filter((spell) => !isShot(spell));
  if (spells.some(isSummons) && !around.hasRoom()) spells = spells.filter((spell) => !isSummons(spell));
  const kind = chooseKind(dice, caster, spells, around.distance);
  return kind && dice.pick(spells.filter(({ kinds }) => kinds.includes(kind)));
}

const isShot = ({ needsClearShot = false }: MonsterSpell): boolean => needsClearShot;
export const isSummons = ({ summons }: MonsterSpell): boolean => summons !== undefined;

function chooseKind(
  dice: Dice,
  caster: Caster,
  spells: readonly MonsterSpell[],
  distance: number,
): SpellKind | undefined {
  const { hp, maxHp, afraid } = caster;
  const has = (kind: SpellKind): boolean => spells.some(({ kinds }) => kinds.includes(kind));
  const takes = (kind: SpellKind, percent: number): boolean => has(kind) && dice.chance(percent, 100);
  const badlyHurt = hp < div(maxHp, 3);
  if ((badlyHurt || afraid > 0) && has('escape')) return 'escape';
  if (badlyHurt && has('heal')) return 'heal';
  if (distance < 4 && has('attack') && takes('tactic', 75)) return 'tactic';
  if (hp < div(3 * maxHp, 4) && takes('heal', 75)) return 'heal';
  if (takes('summon', 50)) return 'summon';
  if (takes('attack', 85)) return 'attack';
  if (takes('tactic', 50)) return 'tactic';
  if (takes('haste', 20 - hasteOf(caster))) return 'haste';
  return takes('annoy', 85) ? 'annoy' : undefined;
}

export function fumbles(dice: Dice, caster: Caster, { innate }: MonsterSpell): boolean {
  if (innate || caster.race.flags.includes('stupid')) return false;
  return dice.chance(25 - div(powerOf(caster) + 3, 4), 100);
}

/** The spell of one action on open floor. One that could neither move nor strike tries twice (`process_monster`). */
export function spellOfAction(
  dice: Dice,
  rules: TomeRuleset,
  caster: Caster,
  distance: number,
): MonsterSpell | undefined {
  const around = openFloor(distance);
  const spell = chooseSpell(dice, rules, caster, around);
  return spell ?? (triesTwice(caster, distance) ? chooseSpell(dice, rules, caster, around) : undefined);
}

export function triesTwice({ race: { flags }, afraid }: Caster, distance: number): boolean {
  return afraid === 0 && flags.includes(distance > 1 ? 'never moves' : 'never attacks');
}
