import type { Heading } from '../../../engine/geometry.ts';
import type { Fight } from '../creature.ts';
import { isSheltered } from '../creature.ts';
import type { CombatGame } from '../fight/game.ts';
import { engravingAt, scuff, shuffleFeet } from '../fight/wards.ts';
import { eatsOn } from '../items/food.ts';
import { engraveCommand } from './engrave.ts';
import { ITEM_COMMANDS } from './item-commands.ts';
import { endPrayer, prayCommand, prayOn } from './prayer.ts';
import { climbCommand, flee } from './stairs.ts';
import { STANDING_KEYS, standingOf } from './standing.ts';

/** A game with what the hero can do besides blows and spells. */
export function withTactics<G extends CombatGame>(game: G): G {
  const step = (fight: Fight, heading: Heading): void => {
    if (engravingAt(fight, fight.hero)) scuff(fight, fight.hero, fight.dice.roll(1, 5));
    game.step?.(fight, heading);
  };
  const added: Partial<CombatGame> = {
    keys: { ...game.keys, hero: { ...game.keys?.hero, ...STANDING_KEYS } },
    commands: {
      ...game.commands,
      ...ITEM_COMMANDS,
      engrave: engraveCommand,
      pray: prayCommand,
      climb: climbCommand,
    },
    tactics: { ...game.tactics, flee: (fight: Fight) => flee(fight, step) },
    occupied: (fight: Fight, hero) => game.occupied(fight, hero) || eatsOn(fight),
    hero(fields, notes, setting) {
      const make = game.hero(fields, notes, setting);
      const standing = standingOf(fields, notes);
      return (dice) => Object.assign(make(dice), { standing });
    },
    upkeep(fight: Fight, actor) {
      const { hero } = fight;
      if (actor === hero && isSheltered(hero)) prayOn(fight);
      else game.upkeep(fight, actor);
      if (actor === hero && fight.level.engravings.length > 0) shuffleFeet(fight);
    },
    attack(fight: Fight, target) {
      if (fight.level.engravings.length > 0) scuff(fight, fight.hero, 3);
      game.attack(fight, target);
    },
    step,
    expired(fight: Fight, actor, condition) {
      if (condition === 'praying') endPrayer(fight);
      else game.expired?.(fight, actor, condition);
    },
  };
  return { ...game, ...added };
}
