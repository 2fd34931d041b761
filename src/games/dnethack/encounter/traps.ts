import { turnsLeft } from '../../../core/actor.ts';
import { distance, headingTo, stepFrom } from '../../../core/geometry.ts';
import { attackHero } from '../../nethack/encounter/attacks/melee.ts';
import { castInPassing } from '../../nethack/encounter/caster.ts';
import {
  type Battle,
  type Creature,
  type Fighter,
  hasFlag,
  helplessFor,
  type Monster,
} from '../../nethack/encounter/creatures.ts';
import { locateHero } from '../../nethack/encounter/monster-action.ts';
import type { CombatRules } from '../../nethack/encounter/rules.ts';
import { webTries } from '../monster-magic/effects/afflictions.ts';
import type { Foe, Quarry, Snare } from './creatures.ts';
import { holds, PIT, WEB } from './ground.ts';

export const CHAINED = 'chained to a ball';
/** The length of the chain, in squares. */
const CHAIN = 2;

const TEARS_WEBS =
  /^(?:titanothere|baluchitherium|purple worm|jabberwock|iron golem|balrog|kraken|mastodon|Chaos|Demogorgon)$/;
/** The symbols of spiders, and of blobs, jellies, puddings, vortices, lights and ghosts. */
const SLIPS_WEBS = 'sbjPvy ';

export function isAirborne(creature: Creature): boolean {
  const { properties } = creature;
  return properties.has('flying') || properties.has('levitation') || turnsLeft(creature, 'levitating') > 0;
}

/** The hero gets free after so many tries, and a monster by luck. */
export function ensnare(arena: Battle, creature: Fighter | Monster, snare: Snare, tries = 0): void {
  creature.trap = { in: snare, tries };
  arena.emit?.({ type: 'afflicted', actor: creature, condition: snare });
  if (creature === arena.hero) arena.countAffliction(snare);
}

function free(arena: Battle, creature: Fighter | Monster): void {
  if (creature.trap) arena.emit?.({ type: 'recovered', actor: creature, condition: creature.trap.in });
  creature.trap = undefined;
}

/** What the hero's own spells can do about a bond. */
export function release(arena: Battle, bond: Snare | 'punished'): void {
  const hero: Quarry = arena.hero;
  if (hero.trap?.in === bond) free(arena, hero);
  if (bond !== 'punished' || !hero.ball) return;
  hero.ball = undefined;
  arena.emit?.({ type: 'recovered', actor: hero, condition: CHAINED });
}

function snareUnder(arena: Battle, creature: Creature): Snare | undefined {
  if (holds(arena, creature, WEB)) return 'webbed';
  return holds(arena, creature, PIT) && !isAirborne(creature) ? 'inPit' : undefined;
}

export function fallIntoPit(arena: Battle, creature: Fighter | Monster): void {
  ensnare(arena, creature, 'inPit', creature === arena.hero ? arena.dice.between(2, 7) : 0);
  arena.hurt(creature, arena.dice.between(1, 6), 'a pit');
}

/** trap.c, dotrap, for a trap that is in plain view. */
export function heroEntered(arena: Battle): void {
  const hero: Quarry = arena.hero;
  free(arena, hero);
  dragBall(arena, hero);
  const snare = snareUnder(arena, hero);
  if (!snare || (!hero.properties.has('fumbling') && arena.dice.chance(1, 5))) return;
  if (snare === 'inPit') fallIntoPit(arena, hero);
  else
    ensnare(
      arena,
      hero,
      snare,
      webTries(hero.str, (sides) => arena.dice.between(1, sides)),
    );
}

/** ball.c, drag_ball. After a teleport or a jump the ball is at the hero's feet. */
function dragBall(arena: Battle, hero: Quarry): void {
  const { ball } = hero;
  const slack = ball ? CHAIN - distance(ball, hero) : 0;
  if (!ball || slack >= 0) return;
  const { x, y } = slack === -1 ? stepFrom(ball, headingTo(ball, hero)) : hero;
  hero.ball = { weight: ball.weight, x, y };
  if (slack < -1) return;
  hero.busyUntil = arena.turn + 1;
  arena.emit?.({ type: 'dragged', actor: hero });
}

/** What a trapped hero's step comes to (hack.c, domove). The step that frees the hero goes no further. */
export function struggle(arena: Battle, hero: Quarry): void {
  const { trap, gear } = hero;
  const cuts = trap?.in === 'webbed' && gear.wielded?.name.toLowerCase() === 'sting';
  if (!trap || trap.tries <= 1 || cuts) free(arena, hero);
  else {
    hero.trap = { in: trap.in, tries: trap.tries - 1 };
    arena.emit?.({ type: 'struggled', actor: hero });
  }
}

/** trap.c, mintrap. */
export function monsterEntered(arena: Battle, monster: Foe): void {
  free(arena, monster);
  const snare = snareUnder(arena, monster);
  if (!snare) return;
  const { species, knows = [] } = monster;
  if (!knows.includes(snare)) monster.knows = [...knows, snare];
  else if (arena.dice.chance(3, 4)) return;
  if (snare === 'inPit') fallIntoPit(arena, monster);
  else if (species.symbol === 'H' || hasFlag(species, 'adultDragon') || TEARS_WEBS.test(species.name)) {
    arena.board.setFeature(monster, undefined);
  } else if (!SLIPS_WEBS.includes(species.symbol)) ensnare(arena, monster, snare);
}

/** Whether a trap decides the monster's action. One that has a mind to move gets free 1 time in 40. */
export function actsFromTrap(rules: CombatRules, arena: Battle, monster: Foe): boolean {
  if (!monster.trap || helplessFor(monster) > 0) return false;
  const hostile = monster.side === 'hostile';
  if (hostile) locateHero(arena, monster);
  if (!hostile || distance(monster, arena.hero) > 1) {
    // A covetous monster soon teleports out.
    if (arena.dice.chance(1, hasFlag(monster.species, 'covetous') ? 5 : 40)) free(arena, monster);
    if (!monster.trap) return false;
    if (hostile) castInPassing(rules, arena, monster);
  }
  if (hostile && !arena.hero.gone && !monster.gone) attackHero(rules, arena, monster);
  return true;
}
