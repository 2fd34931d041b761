import { turnsLeft } from '../../../engine/actor.ts';
import type { Status } from '../../../engine/game.ts';
import { distance } from '../../../engine/geometry.ts';
import { reach } from '../geometry.ts';
import {
  type Fight,
  type HeroCreature,
  hasFlag,
  isMonster,
  MONSTER_CONDITIONS,
  type Monster,
  nameOf,
} from './creatures.ts';

export const SIGHT = 20;
const KNOCKED_OUT = 100;

export const signed = (figure: number): string => (figure < 0 ? String(figure) : `+${figure}`);

export function isHelpless(hero: HeroCreature): boolean {
  return hero.stunned >= KNOCKED_OUT || hero.properties.has('paralyzed');
}

export function statusOf(actor: HeroCreature | Monster): Status {
  const common = { Level: String(actor.level), AC: String(actor.ac), Speed: signed(actor.speed) };
  if (isMonster(actor))
    return { fields: common, conditions: MONSTER_CONDITIONS.filter((name) => actor[name] > 0) };
  const { body, symbiote } = actor;
  return {
    fields: {
      ...(actor.maxMana > 0 && { Mana: `${actor.mana}/${actor.maxMana}` }),
      ...(actor.piety !== 0 && { Piety: String(actor.piety) }),
      ...common,
      Sanity: `${actor.sanity}/${actor.maxSanity}`,
      ...(body && { Body: nameOf(body) }),
      ...(symbiote && { Symbiote: `${symbiote.hp}/${symbiote.maxHp}` }),
    },
    conditions: [
      ...(['cut', 'stunned', 'poisoned'] as const)
        .filter((name) => actor[name] > 0)
        .map((name) => `${name} ${actor[name]}`),
      ...(actor.song === undefined ? [] : [`singing ${actor.song}`]),
      ...actor.lasting.map(({ name, turns }) => `${name} ${turns}`),
      ...(actor.properties.has('black breath') ? ['Black Breath'] : []),
      ...(symbiote?.marked ? ['not shielded by symbiote'] : []),
    ],
  };
}

/** By sight or telepathy, with a light of radius 1 and no infravision (`update_mon` in monster2.c). */
export function perceives(fight: Fight, monster: Monster): boolean {
  const { hero } = fight;
  const isFelt = hero.properties.has('telepathy') && !hasFlag(monster, 'mindless');
  return isFelt ? reach(hero, monster) <= SIGHT : sees(fight, monster);
}

export function sees({ hero, board }: Fight, monster: Monster): boolean {
  if (
    reach(hero, monster) > SIGHT ||
    turnsLeft(hero, 'blinded') > 0 ||
    (hasFlag(monster, 'invisible') && !hero.properties.has('see invisible'))
  )
    return false;
  return board.hasLine(hero, monster) && (!board.isDark(monster) || distance(hero, monster) === 1);
}
