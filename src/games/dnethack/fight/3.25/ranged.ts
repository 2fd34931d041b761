import { extended } from '../../../../base/shapes.ts';
import { turnsLeft } from '../../../../engine/actor.ts';
import { distance, headingTo } from '../../../../engine/geometry.ts';
import type { AnyCreature, Attack, Fight, Monster, Ray, RayResult, Source } from '../../../hack/index.ts';
import {
  afflict,
  guarded,
  guessOf,
  hasTrait,
  isLinedUp,
  isMonster,
  isRayKind,
  lessened,
  passRay,
  plainSource,
  RAYS,
  rayResult,
  sendRay,
  told,
  wornOn,
} from '../../../hack/index.ts';
import type { DNetHackHero, Foe } from '../creatures.ts';
import { aimOf, armorClassMet, hitsWith } from './accuracy.ts';
import { burn, diceForLevel, hurt, reduced } from './damage.ts';

// Breaths and arrows. Follows xbreathey and xfirey in projectile.c.

const COMMON = ['fire', 'cold', 'shock', 'poison strength', 'acid'];
const RANDOM_BREATHS: Readonly<Record<string, readonly string[]>> = {
  'Chromatic Dragon': [...COMMON, 'disintegration'],
  'Platinum Dragon': ['fire', 'disintegration', 'sleep', 'shock'],
};
const ANY_BREATH = [...COMMON, 'disintegration', 'sleep', 'magic missile'];
const HALF_DRAGONS = [...COMMON, 'sleep'];
const GOLD = 'turn to gold';

export const playsBreath = (effect: string): boolean =>
  isRayKind(effect) || [GOLD, 'random breath', 'half-dragon breath'].includes(effect);

/** A half-dragon keeps one breath for life, so its id stands for that. */
function breathDrawn({ dice }: Fight, { name, listId = 0 }: Foe, { effect }: Attack): string {
  if (effect === 'half-dragon breath') return HALF_DRAGONS[listId % HALF_DRAGONS.length] as string;
  return effect === 'random breath' ? dice.pick(RANDOM_BREATHS[name] ?? ANY_BREATH) : effect;
}

/** Each breath gilds one of the shield, cloak and suit. With none left, the hero starts to turn, as if to stone. */
function gild(fight: Fight): void {
  const hero: DNetHackHero = fight.hero;
  const layers = (['shield', 'cloak', 'suit'] as const).filter((slot) => wornOn(hero.gear, slot)).length;
  hero.timesGilded = (hero.timesGilded ?? 0) + 1;
  if (hero.timesGilded <= layers || turnsLeft(hero, 'stoning') > 0) return;
  fight.assume('turning to gold counts as stoning, which has the same cures');
  if (!guarded(fight, hero, 'stoning resistance', 'gold')) afflict(fight, hero, 'stoning', 9);
}

function goldenRay(fight: Fight): Ray {
  return {
    defence: 'stoning resistance',
    hit(dice, source, target) {
      if (target.hurt(dice.roll(source.dice, source.sides ?? 6), source.name) && !target.asMonster)
        gild(fight);
    },
  };
}

/** Only a silver dragon's scales turn back a dragon's breath. */
function piercesReflection(
  { species }: Monster,
  { effect }: Attack,
  drawn: string,
  { gear }: AnyCreature,
): boolean {
  const isDragon =
    hasTrait(species, 'trueDragon') || (effect === 'half-dragon breath' && species.level >= 14);
  return (
    isDragon && drawn !== 'disintegration' && !gear.worn.some(({ name }) => name.includes('silver dragon'))
  );
}

function isReady(fight: Fight, monster: Monster): boolean {
  return monster.cooldown === 0 && !monster.cancelled && fight.dice.chance(2, 3);
}

function rest({ dice, rules }: Fight, monster: Monster): void {
  if (dice.chance(1, 3)) monster.cooldown = dice.between(...rules.combat.breathRest);
}

/** Its dice grow with the level. */
export function breathe(fight: Fight, monster: Monster, attack: Attack): void {
  const { hero, dice, rules } = fight;
  if (!playsBreath(attack.effect) || !isLinedUp(fight, monster) || !isReady(fight, monster)) return;
  const drawn = breathDrawn(fight, monster, attack);
  const ray = isRayKind(drawn) ? RAYS[drawn] : goldenRay(fight);
  const name = `${drawn === 'poison strength' ? 'poison' : drawn === GOLD ? 'gold' : drawn} breath`;
  const longer = drawn === 'sleep' && attack.effect === 'half-dragon breath' ? 4 : 1;
  const source: Source = extended(
    plainSource(name, 'breath', attack.dice + diceForLevel(monster), hero.level),
    {
      sides: (attack.sides || 6) * longer,
    },
  );
  const meet = (creature: AnyCreature): RayResult => {
    const target = rules.targetOf(fight, creature, monster);
    if (isMonster(creature) || !piercesReflection(monster, attack, drawn, creature))
      return passRay(dice, source, ray, target);
    const result = rayResult(dice, creature.ac, false);
    if (result === 'hit') ray.hit(dice, source, target);
    return result;
  };
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'breath', hit: true });
  const heading = headingTo(monster, guessOf(monster));
  sendRay(fight, { name, from: monster, heading, bounce: rules.combat.rayBounce }, meet);
  rest(fight, monster);
  if (drawn === 'sleep' && !hero.properties.has('sleep resistance')) monster.cooldown += dice.roll(1, 20);
}

export const SPLASHED = 'elemental fire';

/** A short breath, which cannot miss or be reflected. */
export function splash(fight: Fight, monster: Monster, attack: Attack): void {
  const { hero, dice } = fight;
  if (attack.effect !== SPLASHED || distance(monster, hero) > 2 || !isReady(fight, monster)) return;
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'breath', hit: true });
  const damage = dice.roll(attack.dice + diceForLevel(monster), attack.sides || 6);
  burn({ fight, monster, damage }, 'fire', true);
  rest(fight, monster);
}

/** The enchantment of each kind of arrow. An angel's pass through armour. */
export const ARROWS: ReadonlyMap<string, number> = new Map([
  ['physical', 0],
  ['silver arrow', 7],
  ['slaying arrow', 57],
]);
const MISSILE_AIM_PER_LEVEL = 0.67;

/** The attack's dice are the number of arrows. */
export function shoot(fight: Fight, monster: Monster, attack: Attack): void {
  const { hero, dice } = fight;
  const enchantment = ARROWS.get(attack.effect);
  if (enchantment === undefined || !isLinedUp(fight, monster)) return;
  const phases = enchantment > 0;
  if (phases && monster.cancelled) return;
  const aim =
    aimOf(fight, monster, MISSILE_AIM_PER_LEVEL) + enchantment - Math.max(-4, distance(monster, hero) - 3);
  for (let left = dice.roll(attack.dice, attack.sides); left > 0 && !hero.gone; left--) {
    const hit = hitsWith(dice.roll(1, 20), aim + armorClassMet(fight, phases));
    fight.emit?.({ type: 'threw', actor: monster, item: 'arrow', fired: true });
    if (!told(fight, hero, 'arrow', hit)) continue;
    const damage = dice.roll(1, 6) + enchantment;
    hurt(
      { fight, monster },
      lessened(hero, 'half physical damage', phases ? damage : reduced(fight, damage)),
    );
  }
}
