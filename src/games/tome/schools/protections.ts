import { turnsLeft } from '../../../engine/actor.ts';
import { upTo } from '../arithmetic.ts';
import { dispel, grant, setHaste } from '../fight/boons.ts';
import type { Boon, Fight } from '../fight/creatures.ts';
import type { Cast, SpellEffect } from './effect.ts';

// Follows the spells in lib/scpt, one file for each school.

type Work = (cast: Cast, roll: (sides: number) => number) => void;

const protection = (work: Work, unless?: string): SpellEffect => ({
  use: 'protect',
  unless,
  work: (cast) => work(cast, (sides) => upTo(cast.fight.dice, sides)),
});

const song = (sing: (cast: Cast) => void): SpellEffect => ({ use: 'protect', sing });

/** The hero has one shield at a time. */
function shield(fight: Fight, turns: number, ac: number, retort?: Boon['retort'] | false): void {
  grant(fight, 'shielded', turns, retort ? { ac, retort } : { ac });
}

function hasten(fight: Fight, turns: number, bonus: number): void {
  fight.setTimer(fight.hero, 'hasted', turns);
  setHaste(fight.hero, bonus);
}

/** Each turn of a song sets its effects to last this long. */
const ECHO = 5;

export const PROTECTIONS: Readonly<Record<string, SpellEffect>> = {
  'stone skin': protection(({ fight, level }, roll) => {
    const retort = { kind: 'bash', count: 2 + level(5), sides: 3 + level(5) } as const;
    shield(fight, roll(10) + 10 + level(100), 10 + level(), level() >= 25 && retort);
  }),
  'fiery shield': protection(({ fight, level }, roll) => {
    const kind = level() >= 8 ? 'great fire' : 'fire';
    shield(fight, roll(20) + 10 + level(70), 10, { kind, count: 5 + level(10), sides: 5 + level(7) });
  }),
  'armor of fear': protection(({ fight, level }, roll) =>
    shield(fight, roll(10) + 10 + level(100), 10, {
      kind: 'fear',
      count: 1 + level(7),
      sides: 5 + level(20),
    }),
  ),
  'doom shield': protection(({ fight, level }, roll) => {
    const retort = { kind: 'bash', count: 1 + level(14), sides: 10 + level(15) } as const;
    shield(fight, roll(10) + 20 + level(100), level(100) - 300, retort);
  }),
  'wind shield': protection(({ fight, level }, roll) => {
    const turns = roll(20) + 10 + level();
    const retort = { kind: 'bash', count: 1 + level(2), sides: 1 + level(6) } as const;
    grant(fight, 'protected from evil', turns);
    if (level() >= 10) shield(fight, turns, level(30), level() >= 20 && retort);
  }),
  'elemental shield': protection(({ fight, level }, roll) => {
    for (const element of ['fire', 'cold', 'lightning', 'acid'] as const) {
      const ward = `warded against ${element}` as const;
      if (turnsLeft(fight.hero, ward) === 0) grant(fight, ward, roll(10) + 15 + level());
    }
  }),
  'poison blood': protection(({ fight, level }, roll) => {
    grant(fight, 'warded against poison', roll(30) + 25 + level(25));
    if (level() >= 15 && !fight.hero.boons.venomous) grant(fight, 'venomous', roll(30) + 25 + level(25));
  }, 'warded against poison'),
  'disruption shield': protection(({ fight, level }, roll) =>
    grant(fight, level() >= 5 ? 'invulnerable' : 'shielded by mana', roll(5) + 3 + level(10)),
  ),
  'essence of speed': protection(
    ({ fight, level }, roll) => hasten(fight, roll(10) + 10 + level(), 5 + level(20)),
    'hasted',
  ),
  invisibility: protection(
    ({ fight, level }, roll) => grant(fight, 'invisible', roll(20) + 15 + level(), { power: 20 + level() }),
    'invisible',
  ),
  regeneration: protection(
    ({ fight, level }, roll) =>
      grant(fight, 'regenerating', roll(10) + 5 + level(), { power: 300 + level(700) }),
    'regenerating',
  ),
  'wings of winds': protection(
    ({ fight, level }, roll) => grant(fight, 'levitating', roll(10) + 5 + level(25)),
    'levitating',
  ),
  wraithform: protection(({ fight, level }, roll) => {
    grant(fight, 'wraithlike', roll(30) + 20 + level(40));
    fight.notModelled("a wraith's way through walls");
  }),
  'demon cloak': protection(({ fight, level }, roll) =>
    grant(fight, 'reflecting', roll(5) + 5 + level(15, 0)),
  ),
  "ent's potion": protection(({ fight, level }, roll) => {
    if (level() >= 5) dispel(fight, 'afraid');
    if (level() >= 12) grant(fight, 'heroic', turnsLeft(fight.hero, 'heroic') + roll(25) + 25 + level(40));
  }),
  "manwe's blessing": protection(({ fight, level }, roll) => {
    const turns = roll(40) + 30 + level(70);
    const earned = (['blessed', 'heroic', 'berserk', 'holy'] as const).filter((_, at) => level() >= 10 * at);
    dispel(fight, 'afraid');
    for (const boon of earned) grant(fight, boon, turns);
  }),
  'divine aim': protection(({ fight, level }, roll) => {
    grant(fight, 'sure of aim', roll(10) + level());
    if (level() >= 20) fight.notModelled("divine aim's sure critical hits");
  }),
  'see the music': protection(({ fight, level }, roll) => {
    grant(fight, 'seeing the invisible', roll(20) + 10 + level(100));
    if (level() >= 20) dispel(fight, 'blinded');
  }),
  'sense hidden': protection(({ fight, level }, roll) => {
    if (level() >= 15) grant(fight, 'seeing the invisible', roll(20) + 10 + level(40));
  }),
  'sense monsters': protection(({ fight, level }, roll) => {
    if (level() >= 30) grant(fight, 'telepathic', roll(10) + 10 + level(20));
    else fight.notModelled('the glimpse that sense monsters gives');
  }),
  'heroic ballad(ii)': song(({ fight, level }) => {
    grant(fight, 'heroic', ECHO);
    if (level() >= 10) grant(fight, 'berserk', ECHO);
    if (level() >= 20) grant(fight, 'sure of aim', ECHO);
    if (level() >= 25) grant(fight, 'warded against chaos', ECHO);
  }),
  'hobbit melodies(iii)': song(({ fight, level }) => {
    shield(fight, ECHO, 10 + level());
    if (level() >= 15) hasten(fight, ECHO, 7 + level(10));
  }),
  'clairaudience(iv)': song(({ fight }) => grant(fight, 'telepathic', ECHO)),
};
