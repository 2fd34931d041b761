import * as v from 'valibot';
import { argument, callable, checkDice, checkRuleset, having } from '../../../base/arguments.ts';
import { find } from '../../../base/names.ts';
import { Refusal } from '../../../base/refusal.ts';
import { name as anyName, whole } from '../../../base/schema.ts';
import { quote } from '../../../base/text.ts';
import type { Dice } from '../../../chance/index.ts';
import { castingAttack, castUnaimed, finishCast, usefulSpell } from '../casting/monster/attack.ts';
import {
  type Casting,
  casterOf,
  castingAttacks,
  castingOf,
  listKindOf,
  type MonsterSpell,
  type WithMonsterMagic,
} from '../casting/monster/casting.ts';
import type { Caster, CasterChange, CasterState, CastReport, Target } from '../effects/target.ts';
import { overriding } from '../effects/target.ts';
import { levelMade } from '../levels.ts';
import type { Attack, Species } from '../species.ts';
import { checkHas, LEVEL, SPECIES, speciesNamed, TARGET } from './family.ts';

// Monsters' magic for a game that has creatures of its own. Spells go by name.

/** What ties a caster to a creature of yours. */
export interface CasterOptions {
  /** The species' base level unless given. */
  readonly level?: number;
  /** In dNetHack, this can decide its list; 1 unless given. */
  readonly id?: number;
  /** What your game knows of it, such as whether it is `hurt`. Without this it is hostile, whole and in sight. */
  is?(state: CasterState): boolean;
  /** Told that it has turned `fast`, `invisible` and so on, which it also remembers itself. */
  become?(change: CasterChange): void;
  /** Gives it back hit points. It cures itself only while it is `hurt`. */
  heal?(amount: number): void;
  /** Hears `cast` before the effect, or `fumbled`, `misdirected` or `resisted`. */
  report?(report: CastReport, spell: string): void;
}

export interface MonsterCaster extends Caster {
  readonly ruleset: WithMonsterMagic;
  /** What it has become by its own spells. Delete from this what your game undoes. */
  readonly states: Set<CasterState>;
}

const hook = v.optional(callable);
const OPTIONS = having({
  level: v.optional(LEVEL),
  id: v.optional(whole(0, 2 ** 32)),
  is: hook,
  become: hook,
  heal: hook,
  report: hook,
});

export function checkMagic(ruleset: WithMonsterMagic): void {
  checkRuleset(ruleset, 'nethack', 'dnethack');
  checkHas(ruleset, ruleset.monsterMagic, 'monster spells');
}

function checkCaster(caster: MonsterCaster): void {
  if (!caster?.ruleset) throw new Refusal('bad-value', 'the caster must be one from makeCaster', 'caster');
}

function castingFor(dice: Dice, caster: MonsterCaster, target: Target): Casting {
  checkDice(dice);
  checkCaster(caster);
  argument('target', TARGET, target);
  return castingOf(caster.ruleset);
}

/** The level at which NetHack makes a monster at this depth, for a hero of this level. */
export function levelAt(species: Species, depth: number, heroLevel: number): number {
  argument('species', SPECIES, species);
  return levelMade(
    species,
    argument('depth', whole(1, 255), depth),
    argument('heroLevel', whole(1, 30), heroLevel),
  );
}

/** The magic of one monster: of a species in the ruleset, or of a record of your own. */
export function makeCaster(
  ruleset: WithMonsterMagic,
  kind: string | Species,
  options: CasterOptions = {},
): MonsterCaster {
  checkMagic(ruleset);
  const species = typeof kind === 'string' ? speciesNamed(ruleset, kind) : kind;
  argument('species', SPECIES, species);
  if (castingAttacks(species).length === 0) {
    throw new Refusal('impossible', `${quote(species.name)} has no casting attack`, 'species');
  }
  const plain = casterOf(species, argument('options', OPTIONS, options));
  return {
    ...plain,
    ruleset,
    is: (state) => plain.is(state) || (options.is?.(state) ?? false),
    become(change) {
      plain.become(change);
      options.become?.(change);
    },
    heal: (amount) => options.heal?.(amount),
    report: (report, spell) => options.report?.(report, spell),
  };
}

/**
 * A caster's action against a target within reach: for each of its casting attacks the cooldown, the
 * choice, the fumble and the effect. Gives the spells that took effect.
 */
export function castAt(dice: Dice, caster: MonsterCaster, target: Target): string[] {
  const casting = castingFor(dice, caster, target);
  const cast: string[] = [];
  let lives = true;
  const watched = watching(target, () => void (lives = false));
  caster.states.delete('done attacking');
  for (const attack of castingAttacks(caster.species)) {
    const spell = castingAttack(dice, casting, caster, watched, attack);
    if (spell !== undefined) cast.push(spell);
    if (!lives) break;
  }
  return cast;
}

/** What a caster tries before it steps toward a target: only a spell that needs no aim. */
export function castOnTheMove(dice: Dice, caster: MonsterCaster, target: Target): string | undefined {
  return castUnaimed(dice, castingFor(dice, caster, target), caster, target);
}

/** The spell that a caster would pick now, if any is of use. It changes nothing, and ignores the cooldown. */
export function chooseSpell(dice: Dice, caster: MonsterCaster, target: Target): string | undefined {
  const casting = castingFor(dice, caster, target);
  if (caster.level === 0) return undefined;
  const attack = mainAttack(caster);
  const kind = listKindOf(attack);
  if (kind) return usefulSpell(dice, casting, caster, target, kind)?.name;
  const fixed = casting.fixed.get(attack.effect);
  return fixed?.useless(dice, caster, target) ? undefined : fixed?.name;
}

/** Makes any monster spell of the ruleset take effect, with no cooldown and no fumble. */
export function applySpell(dice: Dice, caster: MonsterCaster, target: Target, spell: string): void {
  const { spells, fixed } = castingFor(dice, caster, target);
  const name = argument('spell', anyName, spell);
  const own = castingAttacks(caster.species).find((attack) => fixed.get(attack.effect)?.name === name);
  const search = { kind: 'monster spell', path: 'spell', rules: caster.ruleset.id };
  const found: MonsterSpell =
    (own ? fixed.get(own.effect) : spells.get(name)) ??
    find([...fixed.values(), ...spells.values()], name, search);
  finishCast(dice, found, caster, target, own ?? mainAttack(caster));
}

/** Call this once in each game turn. */
export function coolDown(caster: MonsterCaster): void {
  checkCaster(caster);
  if (caster.cooldown > 0) caster.cooldown--;
  caster.states.delete('after a summons');
  caster.states.delete('done attacking');
}

/** The first attack that draws from a list, or else the first that casts at all. */
function mainAttack({ species }: Caster): Attack {
  const all = castingAttacks(species);
  return all.find(listKindOf) ?? (all[0] as Attack);
}

/** The same target, which also tells of its death. */
function watching(target: Target, onDeath: () => void): Target {
  const hurt: Target['hurt'] = (amount, cause) => {
    const lives = target.hurt(amount, cause);
    if (!lives) onDeath();
    return lives;
  };
  return overriding(target, { hurt });
}
