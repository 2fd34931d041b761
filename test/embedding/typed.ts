import * as ROT from 'rot-js';
import { diceFrom } from 'spellwright/chance';
import { onClock } from 'spellwright/encounter';
import {
  castAt,
  clockOf,
  coolDown,
  makeCaster,
  nethack50,
  type Paced,
  strike,
  type Target,
  withEffect,
} from 'spellwright/nethack';
import { tome23, clockOf as tomeClockOf } from 'spellwright/tome';

interface Creature extends Paced {
  movement: number;
  act(): void;
}

const dice = diceFrom(() => ROT.RNG.getUniform());
const rules = withEffect(nethack50, 'stun', (rolls, caster, victim) =>
  victim.hurt(rolls.roll(caster.level, 2), 'stun'),
);
const lich = makeCaster(rules, 'lich', { is: (state) => state === 'hurt' });
const player: Target = { has: (property) => property === 'reflection', hurt: () => true, afflict() {} };
const hero = { role: 'wizard', level: 3, int: 12, x: 4, y: 9 };

const scheduler = onClock(new ROT.Scheduler.Simple<Creature>(), {
  clock: clockOf(rules),
  dice,
  onTurn: () => coolDown(lich),
});
scheduler.add({ movement: 0, speed: 12, act: () => castAt(dice, lich, player) }, true);
new ROT.Engine(scheduler).start();
new ROT.Engine(onClock(new ROT.Scheduler.Simple(), { clock: tomeClockOf(tome23), dice })).start();
strike(dice, rules, hero, 'sleep', { species: lich.species, hurt: () => true });

// @ts-expect-error: no such property
player.has('reflexion');
