import { distance } from '../../../engine/geometry.ts';
import { div } from '../arithmetic.ts';
import { dispel, ease } from '../fight/boons.ts';
import { type Fight, type HeroCreature, hasFlag, type Monster } from '../fight/creatures.ts';
import { elementAtMonster } from '../fight/element-at-monster.ts';
import { weather } from '../fight/ground.ts';
import { hurtHero } from '../fight/hero-harm.ts';
import { teleport } from '../fight/teleports.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { type Attacks, DAMAGING, HINDERING } from './attacks.ts';
import type { Cast, SpellEffect, Use } from './effect.ts';
import { launch, type Scene } from './launch.ts';
import { isCastable } from './levels.ts';
import { PROTECTIONS } from './protections.ts';

// Follows the spells in lib/scpt, one file for each school.

export function sceneOf(rules: TomeRuleset, fight: Fight): Scene<Monster> {
  return {
    dice: fight.dice,
    board: fight.board,
    hero: fight.hero,
    monsters: () => fight.monsters(),
    monsterAt: (at) => fight.monsterAt(at),
    isHostile: ({ side }) => side === 'hostile',
    hit: (monster, element, amount, away) =>
      elementAtMonster(rules, fight, monster, { element, amount }, away),
    weather: (element, amount, centre, squares) => weather(fight, { element, amount }, centre, () => squares),
    show: fight.emit && ((name, shape, squares) => fight.emit?.({ type: 'projected', name, shape, squares })),
  };
}

export function launchAll({ rules, fight, name, at, level }: Cast, attacks: Attacks): void {
  for (const attack of attacks(level)) launch(sceneOf(rules, fight), name, attack, at);
}

/** What Disperse Magic ends, from each level on. */
const DISPERSED = [
  [1, ['blinded']],
  [5, ['confused', 'hallucinating']],
  [10, ['slowed', 'hasted']],
  [20, ['heroic', 'berserk', 'blessed', 'shielded', 'afraid']],
] as const;

/** A song that works on all in sight, in each turn. */
const pattern = (element: string, top: number): SpellEffect => ({
  use: 'hinder',
  sing: (cast) => launchAll(cast, (level) => [{ shape: 'all in sight', element, amount: 10 + level(top) }]),
});

/** Round the hero, even on a monster's square (`wall_stone` in spells2.c). */
function wallIn({ fight }: Cast): void {
  const { board, hero } = fight;
  for (const square of board.around(hero, 1)) if (distance(hero, square) > 0) board.setWall(square, true);
  fight.emit?.({ type: 'surroundingsChanged', change: 'walled' });
  const comesThrough = (monster: Monster): boolean =>
    hasFlag(monster, 'passes walls') || hasFlag(monster, 'bores walls');
  if (!fight.setting.natural && fight.anyMonster(comesThrough))
    fight.notModelled('a monster that comes through a stone prison', { deadly: 'ways through walls' });
}

/** Of the nearest foe's symbol, at 1d4 hit points for each (`genocide_aux` in spells2.c). */
function genocide({ fight }: Cast): void {
  const symbol = fight.nearestFoe(fight.hero)?.glyph;
  const kin = fight.monsters().filter((monster) => monster.glyph === symbol && !hasFlag(monster, 'unique'));
  if (kin.some((monster) => hasFlag(monster, 'death orb'))) {
    fight.notModelled('the second death orb that a genocide brings', { deadly: 'a second death orb' });
    return;
  }
  fight.notModelled('that some dungeons and quests forbid genocide', { deadly: 'a ban on genocide' });
  for (const monster of kin) fight.remove(monster, 'by genocide');
  hurtHero(fight, fight.dice.roll(kin.length, 4), 'the strain of genocide');
}

const OTHERS: Readonly<Record<string, SpellEffect>> = {
  'globe of light': {
    use: 'attack',
    attacks: DAMAGING.get('globe of light'),
    work({ fight: { board } }) {
      for (const square of board.squares()) if (board.isDark(square)) board.setDark(square, false);
    },
  },
  healing: {
    use: 'heal',
    work: ({ fight, level }) => fight.heal(fight.hero, div(fight.hero.maxHp * (15 + level(35)), 100)),
  },
  'flow of life(ii)': { use: 'heal', sing: ({ fight, level }) => fight.heal(fight.hero, 7 + level(100)) },
  recovery: {
    use: 'cure',
    work({ fight, level }) {
      ease(fight, 'poisoned', level() >= 5 ? 0 : div(fight.hero.poisoned, 2));
      if (level() >= 5) ease(fight, 'cut');
      if (level() >= 10) fight.notModelled('the stats and experience that recovery restores');
    },
  },
  'disperse magic': {
    use: 'cure',
    work({ fight, level }) {
      for (const [from, conditions] of DISPERSED)
        if (level() >= from) for (const condition of conditions) dispel(fight, condition);
      if (level() >= 15) for (const condition of ['stunned', 'cut'] as const) ease(fight, condition);
    },
  },
  'stone prison': { use: 'protect', work: wallIn },
  genocide: { use: 'hinder', work: genocide },
  'phase door': {
    use: 'escape',
    work({ fight, level }) {
      teleport(fight, fight.hero, 10 + level(8));
      if (level() >= 30) fight.notModelled('the jumpgate that phase door leaves');
    },
  },
  teleportation: {
    use: 'escape',
    work({ fight, level }) {
      if (fight.setting.speed) fight.hero.movement += level() - 25;
      teleport(fight, fight.hero, 100 + level(100));
    },
  },
  'ambarkanta(iv)': { use: 'escape', work: ({ fight }) => fight.remove(fight.hero, 'for a level made anew') },
  'holding pattern(i)': pattern('slow', 100),
  'illusion pattern(ii)': pattern('bewilderment', 100),
  'stun pattern(iv)': pattern('stun', 90),
  'stop singing(i)': {
    use: 'cure',
    work({ fight }) {
      fight.hero.song = undefined;
    },
  },
};

const projecting = (use: Use, table: ReadonlyMap<string, Attacks>): [string, SpellEffect][] =>
  [...table].map(([name, attacks]) => [name, { use, attacks }]);

/** A spell that is not here is named in the answer, and is in no menu. */
export const SPELL_EFFECTS: ReadonlyMap<string, SpellEffect> = new Map([
  ...projecting('attack', DAMAGING),
  ...projecting('hinder', HINDERING),
  ...Object.entries(PROTECTIONS),
  ...Object.entries(OTHERS),
]);

/** The spells that the hero can cast in a fight, or those of one use, by their names in the `cast` menu. */
export function spellsFor({ casting }: HeroCreature, use?: Use): string[] {
  const suits = (effect: SpellEffect | undefined): boolean =>
    effect !== undefined && effect.use === (use ?? effect.use);
  return Object.entries(casting?.spells ?? {})
    .filter(([name, mastery]) => isCastable(mastery) && suits(SPELL_EFFECTS.get(name)))
    .map(([name]) => name);
}
