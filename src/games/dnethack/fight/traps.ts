import { turnsLeft } from '../../../engine/actor.ts';
import { distance, headingTo, stepFrom } from '../../../engine/geometry.ts';
import type { AnyCreature, Species } from '../../hack/index.ts';
import {
  type Creature,
  castInPassing,
  type Fight,
  hasFlag,
  hasPower,
  hasTrait,
  helplessFor,
  isWhirl,
  kindOf,
  locateHero,
} from '../../hack/index.ts';
import { webTries } from '../monster-magic/effects/afflictions.ts';
import type { DNetHackHero, Foe, Snare } from './creatures.ts';
import { hasTrap, holds, PIT, WEB } from './ground.ts';

export const CHAINED = 'chained to a ball';
/** The length of the chain, in squares. */
const CHAIN = 2;

// biome-ignore format: lists of names
const [TEARERS, DISSOLVERS, SPINNERS] = [
  ['titanothere', 'baluchitherium', 'purple worm', 'jabberwock', 'iron golem', 'balrog', 'kraken', 'mastodon', 'Chaos',
    'Great Cthulhu', 'Demogorgon'],
  ['fire elemental', 'acid blob', 'spotted jelly', 'ochre jelly', 'gray ooze', 'brown pudding', 'black pudding',
    'green slime', 'Juiblex'],
  ['cave spider', 'giant spider', 'phase spider'],
];

/** Follows mintrap in trap.c. */
function webMeets(species: Species): 'passed' | 'torn' | 'caught' {
  const { symbol } = species;
  if (SPINNERS.includes(kindOf(species)) || hasTrait(species, 'spinsWebs')) return 'passed';
  if (isWhirl(species) || hasTrait(species, 'amorphous') || hasTrait(species, 'unsolid'))
    return DISSOLVERS.includes(kindOf(species)) ? 'torn' : 'passed';
  const isMighty = symbol === 'H' || hasFlag(species, 'adultDragon') || hasTrait(species, 'tearsWebs');
  return isMighty || TEARERS.includes(kindOf(species)) ? 'torn' : 'caught';
}

export function isAirborne(creature: Creature): boolean {
  const { properties } = creature;
  return properties.has('flying') || properties.has('levitation') || turnsLeft(creature, 'levitating') > 0;
}

/** The hero gets free after so many tries, and a monster by luck. */
export function ensnare(fight: Fight, creature: AnyCreature, snare: Snare, tries = 0): void {
  creature.trap = { in: snare, tries };
  fight.emit?.({ type: 'afflicted', actor: creature, condition: snare });
  if (creature === fight.hero) fight.countAffliction(snare);
}

function free(fight: Fight, creature: AnyCreature): void {
  if (creature.trap) fight.emit?.({ type: 'recovered', actor: creature, condition: creature.trap.in });
  creature.trap = undefined;
}

/** What the hero's own spells can do about a bond. */
export function release(fight: Fight, bond: Snare | 'punished'): void {
  const hero: DNetHackHero = fight.hero;
  if (hero.trap?.in === bond) free(fight, hero);
  if (bond !== 'punished' || !hero.ball) return;
  hero.ball = undefined;
  fight.emit?.({ type: 'recovered', actor: hero, condition: CHAINED });
}

function snareUnder(fight: Fight, creature: Creature): Snare | undefined {
  if (holds(fight, creature, WEB)) return 'webbed';
  return holds(fight, creature, PIT) && !isAirborne(creature) ? 'inPit' : undefined;
}

export function fallIntoPit(fight: Fight, creature: AnyCreature): void {
  ensnare(fight, creature, 'inPit', creature === fight.hero ? fight.dice.between(2, 7) : 0);
  fight.hurt(creature, fight.dice.between(1, 6), 'a pit');
}

/** A web is spun on the hero's square, unless a trap is there. */
export function spinWeb(fight: Fight): void {
  if (hasTrap(fight, fight.hero)) return;
  fight.board.setFeature(fight.hero, WEB);
  webHero(fight);
}

function webHero(fight: Fight): void {
  const { hero, dice } = fight;
  const tries = webTries(hero.str, (sides) => dice.between(1, sides));
  ensnare(fight, hero, 'webbed', tries);
}

/** trap.c, dotrap, for a trap that is in plain view. */
export function heroEntered(fight: Fight): void {
  const hero: DNetHackHero = fight.hero;
  free(fight, hero);
  dragBall(fight, hero);
  const snare = snareUnder(fight, hero);
  if (!snare || (!hero.properties.has('fumbling') && fight.dice.chance(1, 5))) return;
  if (snare === 'inPit') fallIntoPit(fight, hero);
  else webHero(fight);
}

/** ball.c, drag_ball. After a teleport or a jump the ball is at the hero's feet. */
function dragBall(fight: Fight, hero: DNetHackHero): void {
  const { ball } = hero;
  const slack = ball ? CHAIN - distance(ball, hero) : 0;
  if (!ball || slack >= 0) return;
  const { x, y } = slack === -1 ? stepFrom(ball, headingTo(ball, hero)) : hero;
  hero.ball = { weight: ball.weight, x, y };
  if (slack < -1) return;
  hero.busyUntil = fight.turn + 1;
  fight.emit?.({ type: 'dragged', actor: hero });
}

/** What a trapped hero's step comes to (hack.c, domove). The step that frees the hero goes no further. */
export function struggle(fight: Fight, hero: DNetHackHero): void {
  const { trap, gear } = hero;
  const cuts = trap?.in === 'webbed' && hasPower(gear.wielded, 'cuts webs');
  if (!trap || trap.tries <= 1 || cuts) free(fight, hero);
  else {
    hero.trap = { in: trap.in, tries: trap.tries - 1 };
    fight.emit?.({ type: 'struggled', actor: hero });
  }
}

/** trap.c, mintrap. */
export function monsterEntered(fight: Fight, monster: Foe): void {
  free(fight, monster);
  const snare = snareUnder(fight, monster);
  if (!snare) return;
  const { species, knows = [] } = monster;
  if (!knows.includes(snare)) monster.knows = [...knows, snare];
  else if (fight.dice.chance(3, 4)) return;
  if (snare === 'inPit') fallIntoPit(fight, monster);
  else if (webMeets(species) === 'torn') fight.board.setFeature(monster, undefined);
  else if (webMeets(species) === 'caught') ensnare(fight, monster, snare);
}

/** Whether a trap decides the monster's action. One that has a mind to move gets free 1 time in 40. */
export function actsFromTrap(fight: Fight, monster: Foe): boolean {
  if (!monster.trap || helplessFor(monster) > 0) return false;
  const hostile = monster.side === 'hostile';
  if (hostile) locateHero(fight, monster);
  if (!hostile || distance(monster, fight.hero) > 1) {
    // A covetous monster soon teleports out.
    if (fight.dice.chance(1, hasFlag(monster.species, 'covetous') ? 5 : 40)) free(fight, monster);
    if (!monster.trap) return false;
    if (hostile) castInPassing(fight, monster);
  }
  if (hostile && !fight.hero.gone && !monster.gone) fight.rules.attacks.attackHero(fight, monster);
  return true;
}
