import type { Point } from '../../../../core/geometry.ts';
import { lookUp } from '../../../../core/names.ts';
import { hasFlag } from '../../../nethack/encounter/creatures.ts';
import { summonSpecies } from '../../../nethack/encounter/summons.ts';
import { monstersCreated, randomSpecies, usualPet } from '../../../nethack/species.ts';
import { isDedicated } from '../../magic/caster.ts';
import type { FiqhackSpecies } from '../../tables.ts';
import { isMonster, type Monster } from '../creatures.ts';
import { always, type Cast, type Effect } from './effect.ts';

const NASTY_DRAWS = 20;

function summon(
  { rules, arena, caster }: Cast,
  near: Point,
  choose: () => FiqhackSpecies,
): Monster | undefined {
  if (isMonster(caster)) arena.countAffliction('summoned');
  return summonSpecies(rules, arena, near, choose) as Monster | undefined;
}

/** Here the player monsters come at random too, though rarely (makemon.c, rndmonst). */
function weightOf({ frequency = 0, flags }: FiqhackSpecies): number {
  return flags.includes('playerMonster') ? frequency / 20 : frequency;
}

export const createMonster: Effect = always('self', (cast) => {
  const { rules, arena, caster } = cast;
  const choose = (): FiqhackSpecies =>
    randomSpecies(arena.dice, rules.ruleset.tables.monsters, arena.hero, { weightOf }) ?? caster.species;
  for (let count = monstersCreated(arena.dice); count > 0; count--) {
    if (!summon(cast, caster, choose)) return;
    arena.notModelled('created monsters that come in groups, or peaceful');
  }
});

/** The last draw stands, fit or not. Follows nasty in wizard.c. */
function pickNasty({ rules, arena, caster: { species: own } }: Cast): FiqhackSpecies {
  const nasties = rules.ruleset.tables.monsters.filter((species) => hasFlag(species, 'summonedAsNasty'));
  if (nasties.length === 0) return own;
  const isFit = (species: FiqhackSpecies): boolean =>
    species.alignment * own.alignment >= 0 &&
    !(isDedicated(species) && (species.difficulty ?? 0) >= (own.difficulty ?? 0));
  return arena.dice.retry(NASTY_DRAWS - 1, (dice) => dice.pick(nasties), isFit) ?? arena.dice.pick(nasties);
}

/** They are the foes of whoever they surround, so one who aims at a hostile monster gains pets. */
export const summonNasty: Effect = always('summons', (cast) => {
  const { arena, caster, at } = cast;
  const target = arena.actorAt(at);
  const areTame = target && target.side !== 'peaceful' ? target.side === 'hostile' : caster.side === 'hero';
  if (!isMonster(caster)) arena.notModelled("the hero's alignment, and want of skill, in summoning nasties");
  for (let count = arena.dice.roll(1, Math.max(1, Math.trunc(caster.level / 5))); count > 0; count--) {
    const nasty = summon(cast, at, () => pickNasty(cast));
    if (!nasty) break;
    if (areTame) arena.setSide(nasty, 'hero');
  }
  if (target && isMonster(target) && target.side === 'peaceful') arena.setSide(target, 'hostile');
});

/** QUIRK: a monster's familiar is put on its own square, which is taken, so none ever comes. */
export const createFamiliar: Effect = always('self', (cast) => {
  const { rules, arena, caster } = cast;
  if (isMonster(caster)) return;
  const species = lookUp(rules.ruleset.tables.monsters, usualPet(arena.dice, caster.role.name));
  const pet = species && summon(cast, caster, () => species);
  if (pet) arena.setSide(pet, 'hero');
});

/** Follows clonewiz in wizard.c. */
export const doubleTrouble: Effect = always('self', (cast) => {
  const { arena, caster } = cast;
  if (!isMonster(caster)) return;
  caster.doubled = true;
  const clone = summon(cast, arena.hero, () => caster.species);
  if (!clone) return;
  clone.doubled = true;
  arena.notModelled("the disguise of the Wizard's clone");
});
