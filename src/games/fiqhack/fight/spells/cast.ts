import type { Heading, Point } from '../../../../engine/geometry.ts';
import { blastSquares, shoot } from '../../../../engine/projections.ts';
import type { Ray, Species } from '../../../hack/index.ts';
import {
  anger,
  fireBeam,
  heroSpells36,
  isAtSelf,
  isMonster,
  isSheltered,
  plainSource,
  potency,
  rayResult,
  SKILLED,
  type Source,
  type Spell,
  sendRay,
  shrugsOff,
  spellSource,
  type TargetEffect,
} from '../../../hack/index.ts';
import type { Monster } from '../creatures.ts';
import { type Creature, type Fight, has, type Rules } from '../creatures.ts';
import { takeOffence } from '../turn/grudges.ts';
import { blast, type Heat } from './effects.ts';

// Where a spell goes. Follows spelleffects in spell.c, buzz and bhit in zap.c, and explode in explode.c.

/** One successful cast. */
export interface Cast {
  readonly fight: Fight;
  readonly caster: Creature;
  readonly spell: Spell;
  /** In the spell's school, from 0 to 3. */
  readonly rank: number;
  readonly heading: Heading;
  readonly at: Point;
}

/**
 * A `beam`, `ray` or `missile` takes a direction; a missile bursts on the first thing in its way. A `barrage` takes any
 * square in sight, a `summons` a creature's, and a `leap` a free one.
 */
export type Form = 'self' | 'beam' | 'ray' | 'missile' | 'barrage' | 'summons' | 'leap';

export interface SpellRule {
  form(rank: number): Form;
  apply(cast: Cast): void;
}

/** A ray that strikes a wall aslant comes straight back one time in this many. */
export const BOUNCE = 20;
/** How far a barrage or a summons can be thrown. */
export const THROW_RANGE = 10;
/** The saving throw against a blast ignores the caster, and takes this level. */
const BLAST_LEVEL = 10;

export function always(form: Form, apply: SpellRule['apply']): SpellRule {
  return { form: () => form, apply };
}

/** The hero's alone. Follows spell_damage_bonus in zap.c. */
function damageBonus(caster: Creature): number {
  const { int, level } = caster;
  if (isMonster(caster)) return 0;
  if (int < 10) return -3;
  return level < 5 || int < 14 ? 0 : int <= 18 ? 1 : 2;
}

/** The hero's aim, and a knight's double damage, are NetHack's. */
export function sourceOf({ caster, spell }: Cast, dice: number = potency(caster)): Source {
  if (isMonster(caster)) return plainSource(spell.name, 'spell', dice, caster.level);
  const bonus = damageBonus(caster);
  return { ...spellSource(heroSpells36, caster, caster.dex, spell), dice, boost: (damage) => damage + bonus };
}

/** Who sends an effect, by a spell or an item. */
export interface Sender extends Pick<Cast, 'fight' | 'caster'> {
  /** One whom its blasts leave alone. */
  readonly spared?: Creature | undefined;
}

/** No ray, beam or blast touches a hero whose prayer is heard. */
export function applyTo(
  { fight, caster }: Sender,
  source: Source,
  effect: TargetEffect,
  creature: Creature,
): void {
  if (creature === fight.hero && isSheltered(fight.hero)) return;
  effect(fight.dice, source, fight.rules.targetOf(fight, creature, caster));
}

/** A sender, and which way it points. */
export type Aimed = Pick<Cast, 'fight' | 'caster' | 'heading'>;

/** Tells which creatures take a beam for an attack. */
type Angers = (species: Species, rules: Rules) => boolean;

export function castBeam(cast: Aimed, source: Source, effect: TargetEffect, angers?: Angers): void {
  const { fight, caster, heading } = cast;
  fireBeam(fight, { source, by: caster, heading }, (creature) => {
    applyTo(cast, source, effect, creature as Creature);
    if (!isMonster(creature) || angers?.(creature.species, fight.rules) === false) return;
    if (source.byHero) anger(fight, creature);
    else takeOffence(fight, caster, creature as Creature);
  });
}

export function beam(effect: TargetEffect, angers?: Angers): SpellRule {
  return always('beam', (cast) => castBeam(cast, sourceOf(cast), effect, angers));
}

/** One that `pierces` hits a reflecting creature, and ends there. */
export function castRay(
  cast: Aimed,
  source: Source,
  { hit, atSelf = hit }: Omit<Ray, 'defence'>,
  pierces = false,
): void {
  const { fight, caster, heading } = cast;
  if (isAtSelf(cast)) applyTo(cast, source, atSelf, caster);
  else {
    sendRay(fight, { name: source.name, from: caster, heading, bounce: BOUNCE }, (creature) => {
      const result = rayResult(fight.dice, creature.ac, has(creature, 'reflection'), source.aim);
      if (result === 'missed' || (result === 'reflected' && !pierces)) return result;
      applyTo(cast, source, hit, creature);
      if (source.byHero) anger(fight, creature);
      return result === 'hit' ? result : 'absorbed';
    });
  }
}

export function ray(kind: Ray): SpellRule {
  return always('ray', (cast) => castRay(cast, sourceOf(cast), kind));
}

/** A barrage has many of these, so the squares are listed only for a listener. */
export function blastAt(
  cast: Sender,
  name: string,
  centre: Point,
  effect: TargetEffect,
  power = BLAST_LEVEL,
): void {
  const { fight, caster } = cast;
  fight.emit?.({
    type: 'projected',
    name,
    shape: 'blast',
    squares: blastSquares(fight.board, { centre, radius: 1 }),
  });
  const source = plainSource(name, 'spell', 0, power, !isMonster(caster));
  const { x, y } = centre;
  const square = { x, y };
  for (square.x = x - 1; square.x <= x + 1; square.x++) {
    for (square.y = y - 1; square.y <= y + 1; square.y++) {
      const creature = fight.actorAt(square);
      if (!creature || creature === cast.spared) continue;
      if (source.byHero) anger(fight, creature);
      applyTo(cast, source, effect, creature);
    }
  }
}

/** Every blast after the first strays by a square, unless that would take it into a wall or out of sight. */
function barrage(cast: Cast, element: Heat): void {
  const { dice, board } = cast.fight;
  const at = { x: cast.at.x, y: cast.at.y };
  const effect = blast(element, potency(cast.caster) + damageBonus(cast.caster));
  blastAt(cast, cast.spell.name, at, effect);
  for (let more = dice.roll(1, 8); more > 0; more--) {
    const stray = { x: at.x + dice.between(-1, 1), y: at.y + dice.between(-1, 1) };
    blastAt(
      cast,
      cast.spell.name,
      board.isWall(stray) || !board.hasLine(cast.caster, stray) ? at : stray,
      effect,
    );
  }
}

/** The spell as it is below skilled, and a barrage from then on. */
export function barrageOr(unskilled: SpellRule, element: Heat): SpellRule {
  return {
    form: (rank) => (rank >= SKILLED ? 'barrage' : unskilled.form(rank)),
    apply: (cast) => (cast.rank >= SKILLED ? barrage(cast, element) : unskilled.apply(cast)),
  };
}

/** Where a missile bursts. */
export function flyToBurst(cast: Aimed, name: string): Point {
  const { fight, caster, heading } = cast;
  const shot = { name, from: caster, heading, range: fight.dice.between(7, 13) };
  if (isAtSelf(cast)) return caster;
  return shoot(fight, shot, (_target, flight) => {
    flight.range = 0;
  });
}

export const flyingFireball: SpellRule = always('missile', (cast) => {
  const { name } = cast.spell;
  blastAt(cast, name, flyToBurst(cast, name), blast('fire', cast.fight.dice.roll(12, 6)));
});

/** True if a monster makes its saving throw against a spell that has no shape. */
export function resistsCast(cast: Cast, monster: Monster): boolean {
  return shrugsOff(
    cast.fight.dice,
    sourceOf(cast),
    cast.fight.rules.targetOf(cast.fight, monster, cast.caster),
  );
}

/** Counts, for the answer, what a monster has done to itself. */
export function countOnSelf({ fight, caster }: Sender, affliction: string): void {
  if (isMonster(caster)) fight.countAffliction(affliction);
}
