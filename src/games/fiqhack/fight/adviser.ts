import type { Adviser } from '../../../engine/adviser.ts';
import { ACTION_COST, adviserFor, groupSizes, redrawUnknowns, temptationsIn } from '../../hack/index.ts';
import { type Fight, type HeroCreature, type Monster, type Rules, speedOf } from './creatures.ts';
import { whyRayIsFutile } from './futile-rays.ts';
import { weightOf } from './spells/summons.ts';

/** The family's advice, with FIQHack's random monsters, and what a player cannot know of a caster. */
export function fiqhackAdviser(rules: Rules): Adviser<HeroCreature, Monster> {
  const family = adviserFor(rules, {
    weightOf: (species) => weightOf(rules, species),
    // A group's size goes by the depth, and not by the hero's level (m_initgrp in makemon.c).
    groupSizes: (species, { depth }) => groupSizes(species, depth),
  });
  return {
    ...family,
    // A monster weighs its spells and items before each action, and again before a blow.
    actionCost: 2,
    temptations: (fight: Fight, moves) => temptationsIn(fight, moves, whyRayIsFutile),
    redrawUnknowns(fight: Fight, wounds, told) {
      const { hero, dice } = fight;
      redrawUnknowns(fight, wounds, told, (seen, drawn) => {
        const [monster, { repertoire, energy, maxEnergy, int, wis }] = [seen as Monster, drawn as Monster];
        Object.assign(monster, {
          repertoire,
          energy,
          maxEnergy,
          int,
          wis,
          maintained: [],
          hasLostHero: false,
        });
        monster.ac -= monster.ward;
        monster.movement = dice.below(ACTION_COST) + speedOf(monster);
      });
      hero.movement = Math.max(0, dice.below(ACTION_COST) + speedOf(hero) - ACTION_COST);
    },
  };
}
