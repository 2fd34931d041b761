import { lookUp } from '../../../../base/names.ts';
import type { Point } from '../../../../engine/geometry.ts';
import {
  hasFlag,
  isMonster,
  monstersCreated,
  randomSpecies,
  summonSpecies,
  usualPet,
} from '../../../hack/index.ts';
import { isDedicated } from '../../magic/caster.ts';
import type { FiqhackSpecies } from '../../tables.ts';
import type { Monster } from '../creatures.ts';
import { always, type Cast, type SpellRule } from './cast.ts';

const NASTY_DRAWS = 20;

function summon({ fight, caster }: Cast, near: Point, choose: () => FiqhackSpecies): Monster | undefined {
  if (isMonster(caster)) fight.countAffliction('summoned');
  return summonSpecies(fight, near, choose) as Monster | undefined;
}

/** Here the player monsters come at random too, though rarely (makemon.c, rndmonst). */
function weightOf({ frequency = 0, flags }: FiqhackSpecies): number {
  return flags.includes('playerMonster') ? frequency / 20 : frequency;
}

export const createMonster: SpellRule = always('self', (cast) => {
  const { fight, caster } = cast;
  const choose = (): FiqhackSpecies =>
    randomSpecies(fight.dice, fight.rules.ruleset.tables.monsters, fight.hero, { weightOf }) ??
    caster.species;
  for (let count = monstersCreated(fight.dice); count > 0; count--) {
    if (!summon(cast, caster, choose)) return;
    fight.notModelled('created monsters that come in groups, or peaceful');
  }
});

/** The last draw stands, fit or not. Follows nasty in wizard.c. */
function pickNasty({ fight, caster: { species: own } }: Cast): FiqhackSpecies {
  const nasties = fight.rules.ruleset.tables.monsters.filter((species) =>
    hasFlag(species, 'summonedAsNasty'),
  );
  if (nasties.length === 0) return own;
  const isFit = (species: FiqhackSpecies): boolean =>
    species.alignment * own.alignment >= 0 &&
    !(isDedicated(species) && (species.difficulty ?? 0) >= (own.difficulty ?? 0));
  return fight.dice.retry(NASTY_DRAWS - 1, (dice) => dice.pick(nasties), isFit) ?? fight.dice.pick(nasties);
}

/** They are the foes of whoever they surround, so one who aims at a hostile monster gains pets. */
export const summonNasty: SpellRule = always('summons', (cast) => {
  const { fight, caster, at } = cast;
  const target = fight.actorAt(at);
  const areTame = target && target.side !== 'peaceful' ? target.side === 'hostile' : caster.side === 'hero';
  if (!isMonster(caster)) fight.notModelled("the hero's alignment, and want of skill, in summoning nasties");
  for (let count = fight.dice.roll(1, Math.max(1, Math.trunc(caster.level / 5))); count > 0; count--) {
    const nasty = summon(cast, at, () => pickNasty(cast));
    if (!nasty) break;
    if (areTame) fight.setSide(nasty, 'hero');
  }
  if (target && isMonster(target) && target.side === 'peaceful') fight.setSide(target, 'hostile');
});

/** QUIRK: a monster's familiar is put on its own square, which is taken, so none ever comes. */
export const createFamiliar: SpellRule = always('self', (cast) => {
  const { fight, caster } = cast;
  if (isMonster(caster)) return;
  const species = lookUp(fight.rules.ruleset.tables.monsters, usualPet(fight.dice, caster.role.name));
  const pet = species && summon(cast, caster, () => species);
  if (pet) fight.setSide(pet, 'hero');
});

/** Follows clonewiz in wizard.c. */
export const doubleTrouble: SpellRule = always('self', (cast) => {
  const { fight, caster } = cast;
  if (!isMonster(caster)) return;
  caster.doubled = true;
  const clone = summon(cast, fight.hero, () => caster.species);
  if (!clone) return;
  clone.doubled = true;
  fight.notModelled("the disguise of the Wizard's clone");
});
