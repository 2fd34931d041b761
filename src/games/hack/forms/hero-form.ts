import type { Weapon } from '../../../base/hero.ts';
import { type Fight, type HeroCreature, hasFlag, hasTrait } from '../creature.ts';
import { guarded, lowerLevel, lowerMaxHp } from '../effects/afflictions.ts';
import { monsterHp } from '../fight/new-monster.ts';
import { refit } from '../items/refit.ts';
import type { Property } from '../property.ts';
import { hpGain } from '../roles.ts';
import type { Attack, Species } from '../species.ts';
import { isContact } from '../species.ts';
import { dragonWorn, formLists } from './choice.ts';
import { hasHands, shedGear } from './shedding.ts';

// The hero in another form. Follows polyself.c.

/** The form's hit points stand in the hero's fields, and the hero's own wait here. */
export interface HeroForm {
  readonly species: Species;
  readonly ownHp: number;
  readonly ownMaxHp: number;
  readonly ownProperties: readonly Property[];
  readonly ownWeapon: Weapon | undefined;
}

const NO_BLOW: Weapon = { dice: 1, sides: 1, toHit: -1_000 };
const BARE_AC = 10;
const HUMAN_WEIGHT = 1_450;
const HIGHEST_LEVEL = 30;

function propertiesOfForm(form: Species): Property[] {
  const breathesWater = hasFlag(form, 'breathless') || hasTrait(form, 'amphibious');
  return [
    ...form.properties,
    ...(breathesWater ? (['magical breathing'] as const) : []),
    ...(hasTrait(form, 'swims') ? (['swimming'] as const) : []),
    ...(hasFlag(form, 'eyeless') ? (['blindness'] as const) : []),
  ];
}

/** Only its hardest blow counts, which errs to the bad side. */
function blowOf({ attacks }: Species): Weapon {
  const mean = ({ dice, sides }: Attack): number => dice * (sides + 1);
  const [best] = attacks.filter(isContact).sort((a, b) => mean(b) - mean(a));
  return best?.dice ? { dice: best.dice, sides: best.sides } : NO_BLOW;
}

function setNature(fight: Fight, properties: readonly Property[]): void {
  const { hero } = fight;
  hero.innate = { ...hero.innate, properties };
  refit(fight, hero, hero.gear);
}

function leaveForm(fight: Fight): void {
  const { hero } = fight;
  const { form } = hero;
  if (!form) return;
  hero.form = undefined;
  hero.hp = form.ownHp;
  hero.maxHp = form.ownMaxHp;
  hero.weapon = hasHands(form.species) ? form.ownWeapon : undefined;
  hero.ac += BARE_AC - form.species.ac;
  setNature(fight, form.ownProperties);
}

/** Follows polymon. */
export function becomeMonster(fight: Fight, species: Species): void {
  const { hero, dice, rules } = fight;
  leaveForm(fight);
  const { properties } = hero.innate;
  hero.form = {
    species,
    ownHp: hero.hp,
    ownMaxHp: hero.maxHp,
    ownProperties: properties,
    ownWeapon: hero.weapon,
  };
  fight.emit?.({ type: 'reshaped', actor: hero, into: species.name });
  fight.countAffliction('polymorphed');
  const turns = dice.between(500, 999);
  fight.setTimer(hero, 'polymorphed', Math.trunc(turns * Math.min(1, hero.level / species.level)));
  hero.hp = hero.maxHp = monsterHp(rules.combat, species, species.level, dice);
  hero.ac += species.ac - BARE_AC;
  setNature(fight, [...properties, ...propertiesOfForm(species)]);
  shedGear(fight, hero, species);
  if (!species.attacks.some(({ type }) => type === 'weapon')) hero.weapon = blowOf(species);
  fight.notModelled(
    "the Strength and powers of the hero's new form, and all its attacks but the hardest blow",
  );
  if ((species.weight ?? HUMAN_WEIGHT) < HUMAN_WEIGHT)
    fight.notModelled("the hero's load, which may pin down a small form", { deadly: "a small form's load" });
}

/** Follows rehumanize. */
export function returnToOwnForm(fight: Fight): void {
  const { hero } = fight;
  if (!hero.form) return;
  leaveForm(fight);
  fight.setTimer(hero, 'polymorphed', 0);
  fight.emit?.({ type: 'reshaped', actor: hero, into: hero.race?.name ?? 'human' });
}

/** A form whose hit points run out gives the hero back. Stoning, a death ray and the like kill outright. */
export function outlivesForm(fight: Fight): boolean {
  const { form, hp, properties } = fight.hero;
  if (!form || hp > 0 || hp === -Infinity || properties.has('unchanging')) return false;
  returnToOwnForm(fight);
  return true;
}

/** Up to two levels either way, and below level 1 is death. Follows newman. */
function becomeNewSelf(fight: Fight): void {
  const { hero, dice } = fight;
  returnToOwnForm(fight);
  const level = Math.min(HIGHEST_LEVEL, hero.level + dice.between(-2, 2));
  if (level < 1) {
    fight.kill(hero, 'failed polymorph');
    return;
  }
  const share = hero.hp / hero.maxHp;
  while (hero.level > level) {
    lowerLevel(fight);
    lowerMaxHp(fight, hpGain(dice, hero), level);
  }
  hero.hp = Math.max(1, Math.round(share * hero.maxHp));
  for (const illness of ['sick', 'stoning']) fight.setTimer(hero, illness, 0);
  fight.countAffliction('polymorphed');
  fight.notModelled('the levels that a new self may gain, and its new attributes');
}

function isOwnRace({ race }: HeroCreature, form: Species): boolean {
  const name = race?.name ?? 'human';
  return hasFlag(form, name) || hasTrait(form, name);
}

/** Polymorph from any source, once magic resistance has failed to stop it. Follows polyself. */
export function polymorphHero(fight: Fight): void {
  const { hero, dice, rules } = fight;
  if (guarded(fight, hero, 'unchanging', 'polymorph')) return;
  const hasControl = hero.properties.has('polymorph control');
  if (hasControl) fight.notModelled("the hero's choice of form");
  const dragon = dragonWorn(fight, hero);
  if (dragon) fight.notModelled('the scales that come back after the form of a dragon: the suit is lost');
  if (dragon) becomeMonster(fight, dragon);
  else if (hero.wereForm && !hero.form) becomeMonster(fight, hero.wereForm);
  else if (hero.wereForm) becomeNewSelf(fight);
  else if (!hasControl && dice.chance(19 - hero.con, 20)) fight.hurt(hero, dice.roll(1, 30), 'system shock');
  else {
    const form = dice.pick([...formLists(rules).allowed]);
    if (dice.chance(1, 5) || isOwnRace(hero, form)) becomeNewSelf(fight);
    else becomeMonster(fight, form);
  }
}

/** The game goes by each species' voice (can_chant in mondata.c). Here only a humanoid can cast, which errs to the bad side. */
export function isVoiceless({ form }: HeroCreature): boolean {
  return form !== undefined && (hasFlag(form.species, 'mindless') || !hasTrait(form.species, 'humanoid'));
}
