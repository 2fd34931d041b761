import type { Heading } from '../../../engine/geometry.ts';
import { adviserFor } from '../advice/adviser.ts';
import type { Fight } from '../creature.ts';
import { isSheltered } from '../creature.ts';
import type { CombatGame } from '../fight/game.ts';
import type { FamilyRules } from '../fight/rules.ts';
import { engravingAt, scuff, shuffleFeet } from '../fight/wards.ts';
import { eatsOn } from '../items/food.ts';
import { HERO_POTIONS } from '../items/hero-potions.ts';
import { HERO_SCROLLS } from '../items/hero-scrolls.ts';
import { engraveCommand } from './engrave.ts';
import { itemCommands } from './item-commands.ts';
import type { HeroCommand } from './pack.ts';
import { withScrolls } from './pack.ts';
import { endPrayer, prayCommand, prayOn } from './prayer.ts';
import { climbCommand, flee } from './stairs.ts';
import { STANDING_KEYS, standingOf } from './standing.ts';
import type { VariantTactics } from './variants.ts';
import { asInVariant } from './variants.ts';

/** A game with what the hero can do besides blows and spells. A variant says how its own differ. */
export function withTactics<G extends CombatGame>(game: G, variant?: VariantTactics): G {
  const { potions = HERO_POTIONS, scrolls = HERO_SCROLLS } = variant ?? {};
  const commands: Record<string, HeroCommand> = {
    ...itemCommands(potions, scrolls),
    engrave: engraveCommand,
    pray: prayCommand,
    climb: climbCommand,
  };
  if (variant)
    for (const [type, command] of Object.entries(commands))
      commands[type] = asInVariant(variant, type, command);
  if (game.commands.read) commands.read = withScrolls(game.commands.read, commands.read);
  const fleeing = (fight: Fight, stepTo: (heading: Heading) => void): boolean => {
    const fled = flee(fight, stepTo);
    if (fled && variant?.borrowed.flee) fight.assume(variant.borrowed.flee);
    return fled;
  };
  const step = (fight: Fight, heading: Heading): void => {
    if (engravingAt(fight, fight.hero)) scuff(fight, fight.hero, fight.dice.roll(1, 5));
    game.step?.(fight, heading);
  };
  const added: Partial<CombatGame> = {
    keys: { ...game.keys, hero: { ...game.keys?.hero, ...STANDING_KEYS } },
    commands: { ...game.commands, ...commands },
    tactics: { ...game.tactics, flee: fleeing },
    adviser: adviserFor(game.rules as FamilyRules),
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
