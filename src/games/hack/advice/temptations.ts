import { lookUp } from '../../../base/names.ts';
import { withThe } from '../../../engine/actor.ts';
import type { PlanPart, Temptation } from '../../../engine/adviser.ts';
import type { Step } from '../../../engine/plan.ts';
import { type Fight, isHeard, type Monster } from '../creature.ts';
import { isRayKind, RAYS, type RayKind } from '../effects/rays.ts';
import { ignoresElbereth } from '../fight/wards.ts';
import type { Item } from '../items/item.ts';
import { heldItems, itemNamed } from '../tactics/pack.ts';

const SPELL_RAYS: Readonly<Record<string, RayKind>> = { 'cone of cold': 'cold', 'finger of death': 'death' };

function itemOf({ hero }: Fight, { type, name = '' }: Step): Item | undefined {
  return type === 'cast' || type === 'engrave' ? undefined : itemNamed(heldItems(hero), name);
}

function rayOf(fight: Fight, step: Step): RayKind | undefined {
  const { type, name = '' } = step;
  if (type !== 'cast') return itemOf(fight, step)?.type?.ray;
  const { does, effect = name } = lookUp(fight.rules.tables.spells ?? [], name) ?? {};
  if (does) return undefined;
  return isRayKind(effect) ? effect : SPELL_RAYS[effect];
}

/** A variant's own reason why a ray from an `item`, or else from a spell, is wasted on a foe. */
type WhyFutile = {
  why(fight: Fight, foe: Monster, ray: RayKind, item: Item | undefined): string | undefined;
}['why'];

/** By its species alone, since what it wears is not known. */
function shrugsOffRay({ species }: Monster, ray: RayKind): string | undefined {
  const has = (property: string): boolean => lookUp(species.properties ?? [], property) !== undefined;
  if (has('reflection')) return 'reflects rays back at you';
  if (ray === 'death' && has('lifeless form')) return 'has no life for it to take';
  const { defence } = RAYS[ray];
  return defence && has(defence) ? `has ${defence}` : undefined;
}

function aboutPrayer({ hero, rules }: Fight): string | undefined {
  if (!hero.standing.canPray) return undefined;
  if (!isHeard(hero))
    return hero.luck < 0 ? 'with bad Luck, no god will help you' : 'no god will hear you here';
  const isHurt = hero.hp < hero.maxHp / 2 && hero.hp > rules.criticalHp(hero);
  return isHurt
    ? `a prayer heals only at ${rules.criticalHp(hero)} hit points or fewer, and you have ${hero.hp}`
    : undefined;
}

/** Those of the hero's moves that cannot work on the nearest foe, or not yet. */
export function temptationsIn(fight: Fight, moves: readonly PlanPart[], whyFutile?: WhyFutile): Temptation[] {
  const foe = fight.nearestFoe(fight.hero) as Monster | undefined;
  if (!foe) return [];
  const ofFoe = (fact: string | undefined): string | undefined => fact && `${withThe(foe.name)} ${fact}`;
  const rays = moves.flatMap(({ role, steps: [step] }) => {
    const ray = role === 'attack' && step && rayOf(fight, step);
    if (!ray) return [];
    return [
      {
        step,
        reason: whyFutile ? whyFutile(fight, foe, ray, itemOf(fight, step)) : ofFoe(shrugsOffRay(foe, ray)),
      },
    ];
  });
  return [
    { step: { type: 'engrave' }, reason: ofFoe(ignoresElbereth(fight, foe)) },
    ...rays,
    { step: { type: 'pray' }, reason: aboutPrayer(fight) },
  ].flatMap(({ step, reason }) => (reason ? [{ step, reason }] : []));
}
