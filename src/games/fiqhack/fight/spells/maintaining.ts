import { lookUp } from '../../../../base/names.ts';
import { turnsLeft } from '../../../../engine/actor.ts';
import { isMonster, rankIn, SKILLED, type Spell } from '../../../hack/index.ts';
import { regainedOn } from '../../magic/energy.ts';
import { type Creature, type Fight, hasAmulet, isConfused, type Monster, prolong } from '../creatures.ts';
import { type Known, knowing, knownTo } from './known.ts';
import { strengthenWard } from './protection.ts';

// Follows mon_wants_to_maintain, run_maintained_spells and run_maintained_spell in spell.c.

/** The timer that each spell keeps running, and the turns that it adds when that is low. */
const TOP_UPS: ReadonlyMap<string, readonly [condition: string, turns: number]> = new Map([
  ['speed monster', ['very fast', 50]],
  ['detect monsters', ['detecting', 20]],
  ['invisibility', ['invisible', 50]],
  ['levitation', ['levitating', 5]],
  ['astral eyesight', ['seeing through walls', 10]],
  ['phase', ['phasing', 20]],
]);
const LOW_TIMER = 5;
const MONSTERS_PRIORITIES = ['protection', 'speed monster', 'detect monsters', 'phase', 'invisibility'];
const LEAST_SUCCESS = 33;
const LEAST_REGENERATION = 20;

export function isDouble(effect: string): boolean {
  return effect === 'protection' || effect === 'light';
}

export function canMaintain({ skills }: Creature, effect: string): boolean {
  if (effect === 'detect monsters') return rankIn(skills, 'divination') >= SKILLED;
  return isDouble(effect) || TOP_UPS.has(effect);
}

export function upkeepOf(caster: Creature, level: number, effect: string): number {
  return level * (isDouble(effect) ? 2 : 1) * (hasAmulet(caster) ? 2 : 1);
}

/** Energy regained in 100 turns, which upkeep can take below 0. */
function netRegeneration(fight: Fight, caster: Creature): number {
  const { ruleset, magic } = fight.rules;
  return ruleset.energy.regeneration(caster) - magic.upkeepRate(fight, caster);
}

/** One whose upkeep overdraws it loses every spell that it maintains. Follows mon_regen in monmove.c. */
export function regainEnergy(fight: Fight, caster: Creature): void {
  const { energy, maxEnergy, maintained } = caster;
  if (energy >= maxEnergy && maintained.length === 0) return;
  const gain = regainedOn(fight.turn, netRegeneration(fight, caster));
  caster.energy = Math.min(Math.max(maxEnergy, energy), energy + gain);
  if (caster.energy >= 0 || fight.rules.magic.upkeepRate(fight, caster) === 0) return;
  caster.energy = 0;
  for (const spell of maintained) stopMaintaining(fight, caster, spell, 'lost');
}

/** QUIRK: it sets energy aside for the better spells that it cannot cast, and none for those that it can. */
export function wantsToMaintain(fight: Fight, monster: Monster, { kind, success }: Known): boolean {
  const { ruleset } = fight.rules;
  const effect = kind.name;
  if (success < LEAST_SUCCESS || !MONSTERS_PRIORITIES.includes(effect)) return false;
  let spare = netRegeneration(fight, monster);
  for (const better of MONSTERS_PRIORITIES) {
    if (!canMaintain(monster, better)) continue;
    if (better === effect) return spare >= LEAST_REGENERATION;
    if ((knowing(monster, better)?.success ?? 0) >= LEAST_SUCCESS) continue;
    spare -= 20 * upkeepOf(monster, lookUp(ruleset.tables.spells, better)?.level ?? 0, better);
  }
  return false;
}

export function startMaintaining(fight: Fight, caster: Creature, spell: Spell): void {
  const { spells } = fight.rules.ruleset.tables;
  caster.maintained = [...caster.maintained, spell].sort((a, b) => spells.indexOf(a) - spells.indexOf(b));
  fight.emit?.({ type: 'maintained', actor: caster, spell: spell.name, change: 'started' });
}

export function stopMaintaining(
  fight: Fight,
  caster: Creature,
  spell: Spell,
  change: 'stopped' | 'lost',
): void {
  caster.maintained = caster.maintained.filter((other) => other !== spell);
  fight.emit?.({ type: 'maintained', actor: caster, spell: spell.name, change });
}

/** One turn's upkeep of all that a caster maintains. */
export function keepUpSpells(fight: Fight, caster: Creature): void {
  const confused = isConfused(caster);
  const { maintained } = caster;
  for (let i = 0; i < maintained.length; i++) {
    const spell = maintained[i] as Spell;
    const kept = !confused && keepUp(fight, caster, knownTo(fight.rules, caster, spell));
    if (!kept) stopMaintaining(fight, caster, spell, 'lost');
  }
}

/** False if the spell is lost. */
function keepUp(fight: Fight, caster: Creature, known: Known): boolean {
  if (!fight.rules.magic.holdsSpell(fight, caster, known)) return false;
  if (known.kind.name === 'protection') return renewWard(fight, caster);
  const topUp = TOP_UPS.get(known.kind.name);
  if (topUp && turnsLeft(caster, topUp[0]) < LOW_TIMER) prolong(caster, ...topUp);
  return true;
}

/** QUIRK: a monster pays even if it lacks the energy. */
function renewWard(fight: Fight, caster: Creature): boolean {
  if (!fight.rules.magic.canWard(caster)) return false;
  if (!strengthenWard(fight, caster)) return true;
  const cost = 5 + (hasAmulet(caster) ? fight.dice.between(5, 10) : 0);
  if (caster.energy < cost && !isMonster(caster)) return false;
  caster.energy -= cost;
  return true;
}
