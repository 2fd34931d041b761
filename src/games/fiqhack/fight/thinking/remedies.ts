import { HEADINGS } from '../../../../engine/geometry.ts';
import type { ItemEffect } from '../../../hack/index.ts';
import {
  hasFlag,
  hasTrait,
  isOnStairs,
  isWizardOfYendor,
  kindOf,
  seesHelplessSoldier,
} from '../../../hack/index.ts';
import { canBeHasted, type Fight, isConfused, isHurt, type Monster, suffers } from '../creatures.ts';
import { atHand, believed } from '../items/knowledge.ts';
import type { ItemIntent } from '../items/using.ts';
import type { Intent } from '../spells/casting.ts';
import { isWilling, knowing } from '../spells/known.ts';

// What a monster sees to before it weighs anything. Follows the first half of find_item in muse.c.

/** A spell, an item, a unicorn's own horn, or the stairs that it stands on. */
export type Choice = Intent | ItemIntent | 'horn' | 'stairs';

export const hasHands = ({ species }: Monster): boolean => !hasFlag(species, 'handless');

function spell(fight: Fight, monster: Monster, kind: string): Intent | undefined {
  const known = knowing(monster, kind);
  return known && isWilling(fight, monster, known)
    ? { known, heading: HEADINGS.self, at: monster }
    : undefined;
}

/** `purpose` is its ray or effect. A `wary` monster passes over one that it knows to be cursed. */
function item(monster: Monster, kind: string, purpose: ItemEffect, wary = false): ItemIntent | undefined {
  if (kind !== 'food' && !hasHands(monster)) return undefined;
  const found = atHand(monster).find(
    (one) =>
      one.class === kind &&
      (one.type?.ray ?? one.type?.effect) === purpose &&
      !(wary && believed(monster, one) === 'cursed'),
  );
  return found && { item: found, aimed: false, heading: HEADINGS.self, at: monster };
}

function forStoning(fight: Fight, monster: Monster): Choice | undefined {
  return (
    item(monster, 'food', 'cure stoning') ??
    spell(fight, monster, 'stone to flesh') ??
    item(monster, 'potion', 'acid') ??
    spell(fight, monster, 'polymorph') ??
    item(monster, 'potion', 'polymorph') ??
    item(monster, 'wand', 'polymorph')
  );
}

function forSlime(fight: Fight, monster: Monster): Choice | undefined {
  return (
    spell(fight, monster, 'cure sickness') ??
    item(monster, 'scroll', 'fire') ??
    item(monster, 'wand', 'fire') ??
    spell(fight, monster, 'fireball')
  );
}

function horn(monster: Monster): Choice | undefined {
  const { species } = monster;
  return species.symbol === 'u' && hasTrait(species, 'likesGems')
    ? 'horn'
    : item(monster, 'tool', 'cure', true);
}

const greatHealing = (monster: Monster): Choice | undefined =>
  item(monster, 'potion', 'extra healing') ?? item(monster, 'potion', 'full healing');

function forBlindness(fight: Fight, monster: Monster): Choice | undefined {
  const { properties, species } = monster;
  const carrot = item(monster, 'food', 'cure blindness');
  if (carrot || !hasHands(monster) || properties.has('telepathy') || kindOf(species) === 'Pestilence')
    return carrot;
  return (
    spell(fight, monster, 'cure blindness') ??
    item(monster, 'potion', 'healing', true) ??
    greatHealing(monster)
  );
}

function isAiling({ timers, confused }: Monster): boolean {
  for (let i = 0; i < timers.length; i++) {
    switch (timers[i]?.name) {
      case 'stoning':
      case 'sliming':
      case 'sick':
      case 'zombifying':
      case 'confused':
      case 'stunned':
      case 'blinded':
        return true;
    }
  }
  return confused;
}

function cure(fight: Fight, monster: Monster): Choice | undefined {
  const isSick = suffers(monster, 'sick') || suffers(monster, 'zombifying');
  const isBlinded = suffers(monster, 'blinded');
  const needsHorn = isSick || isBlinded || isConfused(monster) || suffers(monster, 'stunned');
  return (
    (suffers(monster, 'stoning') && forStoning(fight, monster)) ||
    (suffers(monster, 'sliming') && forSlime(fight, monster)) ||
    (isSick && spell(fight, monster, 'cure sickness')) ||
    (needsHorn && horn(monster)) ||
    (isSick && greatHealing(monster)) ||
    (isConfused(monster) && item(monster, 'food', 'cure stoning')) ||
    (isBlinded ? forBlindness(fight, monster) : undefined)
  );
}

/** One that is not hostile heals before it runs. */
function forWounds(fight: Fight, monster: Monster): Choice | undefined {
  const healing =
    monster.side !== 'hostile' &&
    hasHands(monster) &&
    (item(monster, 'potion', 'full healing') ??
      spell(fight, monster, 'extra healing') ??
      spell(fight, monster, 'healing') ??
      item(monster, 'potion', 'extra healing') ??
      item(monster, 'potion', 'healing'));
  const canLeave = fight.setting.moves && monster.species.speed > 0 && fight.hero.heldBy !== monster.id;
  return healing || (canLeave && isOnStairs(fight, monster) ? 'stairs' : undefined);
}

function reveille(fight: Fight, monster: Monster): Choice | undefined {
  if (monster.gear.carried.length === 0 || !hasTrait(monster.species, 'mercenary')) return undefined;
  const bugle = item(monster, 'tool', 'reveille');
  return bugle && seesHelplessSoldier(fight, monster) ? bugle : undefined;
}

function isLoneWizard(monster: Monster, fight: Fight): boolean {
  if (monster.doubled || !isWizardOfYendor(monster.species)) return false;
  return !fight.anyMonster((other) => other !== monster && isWizardOfYendor(other.species));
}

export function urgentChoice(fight: Fight, monster: Monster): Choice | undefined {
  const { magic } = fight.rules;
  return (
    (isAiling(monster) && cure(fight, monster)) ||
    (monster.cancelled && magic.curesCancellation && item(monster, 'potion', 'gain energy', true)) ||
    (isHurt(monster) && forWounds(fight, monster)) ||
    reveille(fight, monster) ||
    (isLoneWizard(monster, fight) && spell(fight, monster, 'double trouble')) ||
    (canBeHasted(monster) && spell(fight, monster, 'speed monster')) ||
    (monster.ward === 0 && magic.canWard(monster) ? spell(fight, monster, 'protection') : undefined)
  );
}
