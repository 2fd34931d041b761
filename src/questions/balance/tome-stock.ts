import { TOP_SKILL, type TomeRuleset } from '../../games/tome/internal.ts';
import type { Phase, Stock } from './stock.ts';

const ELEMENTS = ['acid', 'lightning', 'fire', 'cold'].map((element) => `${element} resistance`);

const PHASES: readonly Phase[] = [
  {
    name: 'early',
    hardest: 15,
    grown: { level: 10, depth: 8, ac: 30, weapon: { dice: 2, sides: 5, toHit: 3, toDam: 3, blows: 2 } },
  },
  {
    name: 'middle',
    hardest: 40,
    grown: {
      level: 28,
      depth: 30,
      ac: 70,
      weapon: { dice: 2, sides: 6, toHit: 10, toDam: 12, blows: 4 },
      properties: [...ELEMENTS, 'free action', 'see invisible'],
    },
  },
  {
    name: 'late',
    hardest: Infinity,
    grown: {
      level: 45,
      depth: 60,
      hp: 800,
      ac: 130,
      speed: 15,
      weapon: { dice: 4, sides: 5, toHit: 25, toDam: 30, blows: 6 },
      properties: [...ELEMENTS, 'poison resistance', 'confusion resistance', 'free action', 'see invisible'],
    },
  },
];

const trained: Stock['trained'] = (hero, _, { grown }) => {
  const raised = Object.entries(hero.skillGains ?? {}).map(([skill, gain]) => [
    skill,
    Math.min(TOP_SKILL, Math.floor(Number(hero.skills?.[skill] ?? 0) + gain * (grown.level - 1))),
  ]);
  return { ...hero, skills: { ...hero.skills, ...Object.fromEntries(raised) } };
};

export const stock: Stock = {
  phases: PHASES,
  fighter: 'warrior',
  roles: 'classes',
  general: ['stats', 'energy'],
  training: 'has put a point a level into each skill of the class',
  trained,

  equipped(typical, phase) {
    const { wearing, wielding, baseHp, skills, ...hero } = typical;
    const { combat = 0, weaponmastery = 0 } = trained(typical, undefined, phase).skills ?? {};
    const properties = [...new Set([...(hero.properties ?? []), ...(phase.grown.properties ?? [])])];
    return { ...hero, ...phase.grown, skills: { ...skills, combat, weaponmastery }, properties };
  },

  foes(ruleset) {
    const names = new Set<string>();
    return (ruleset as TomeRuleset).tables.monsters.map((record) => {
      const [own, index] = [record.name.trim(), record.index];
      const name = names.has(own) ? `${own} (${index})` : own;
      names.add(name);
      return { name, difficulty: record.level, monster: { index }, record };
    });
  },
};
