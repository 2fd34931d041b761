import { turnsLeft } from '../../../engine/actor.ts';
import type { FightRules } from '../../../engine/game.ts';
import { type HeroCreature, type Monster, NATURAL_ROOM } from '../../hack/index.ts';

// biome-ignore format: a list of names
const AFFLICTIONS = [
  'inPit', 'webbed', 'punished', 'strangled', 'hallucinating', 'statDrained', 'energyDrained', 'luckDrained',
];

const COUNTDOWNS = ['stoning', 'sick', 'strangled', 'sliming'];

export function fightRules(base: FightRules<HeroCreature, Monster>): FightRules<HeroCreature, Monster> {
  return {
    ...base,
    naturalRoom: NATURAL_ROOM,
    afflictions: [...base.afflictions, ...AFFLICTIONS],
    atEnd: { ...base.atEnd, dying: (hero) => COUNTDOWNS.some((name) => turnsLeft(hero, name) > 0) },
    protections(hero, fields) {
      const name = 'acid resistance';
      const acid = { name, hero: { ...fields, properties: [...(fields.properties ?? []), name] } };
      return [...base.protections(hero, fields), ...(hero.properties.has(name) ? [] : [acid])];
    },
  };
}
