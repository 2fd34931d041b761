import type { Hero } from '../../base/hero.ts';
import { namedTables } from '../../base/ruleset.ts';
import { everCasts, type FiqhackRuleset, rosterOf } from '../../games/fiqhack/internal.ts';
import { listKindsOf, type Species } from '../../games/hack/index.ts';
import type { DressFigures } from '../advice/dress.ts';
import type { PickFigures } from '../casters/pick.ts';
import { lineOf } from '../catalog.ts';
import { unlessRefused } from '../reports/parts.ts';
import type { Phase, Stock } from './stock.ts';

const PHASES: readonly Phase[] = [
  { name: 'early', hardest: 7, grown: { level: 5, depth: 5 } },
  {
    name: 'middle',
    hardest: 18,
    grown: {
      level: 12,
      depth: 14,
      skills: { 'long sword': 'skilled' },
      wielding: '+2 katana',
      wearing: [
        '+1 dwarvish mithril-coat',
        '+1 orcish helm',
        '+1 iron shoes',
        'leather gloves',
        'dwarvish cloak',
      ],
      properties: ['poison resistance'],
    },
  },
  {
    name: 'late',
    hardest: Infinity,
    grown: {
      level: 20,
      depth: 28,
      skills: { 'long sword': 'expert' },
      wielding: '+6 katana',
      wearing: [
        '+4 gray dragon scale mail',
        '+3 shield of reflection',
        '+3 orcish helm',
        '+3 speed boots',
        '+3 leather gloves',
        '+3 cloak of protection',
      ],
      properties: ['poison resistance', 'fire resistance', 'sleep resistance', 'see invisible'],
    },
  },
];

export const stock: Stock = {
  phases: PHASES,
  // Born with no resistance that would hide a change.
  fighter: 'samurai',
  roles: 'roles',
  general: ['races'],
  training: 'after the early game has the best skills that the role can reach',
  trained: (hero, maxSkills, { name }) =>
    name === 'early' ? hero : { ...hero, skills: { ...hero.skills, ...(maxSkills as Hero['skills']) } },

  async equipped(typical, { grown }, { ruleset, parts }) {
    const { wearing: wear, wielding: wield, skills, properties = [], ...rest } = grown;
    const hero = {
      ...typical,
      ...rest,
      skills: { ...typical.skills, ...skills },
      properties: [...new Set([...(typical.properties ?? []), ...properties])],
    };
    if (!wear) return hero;
    const lender = lineOf(ruleset.id).borrows?.items;
    const dresser = lender === undefined ? parts : parts.under(lender);
    return { ...(await dresser.aside<DressFigures>({ ask: 'dress', hero, wear, wield })).hero, carrying: [] };
  },

  foes(ruleset) {
    const all = (namedTables(ruleset).get('monsters') ?? []) as readonly Species[];
    // A were-creature's two forms are one foe.
    return [...new Map(all.map((species) => [species.name, species])).values()].map((record) => ({
      name: record.name,
      difficulty: record.difficulty ?? record.level,
      monster: { name: record.name },
      record,
    }));
  },

  async drawsFrom({ name, record }, spells, { ruleset, parts }) {
    if (lineOf(ruleset.id).questions.roster) {
      const species = record as FiqhackRuleset['tables']['monsters'][number];
      // A monster without a roster may roll any spell.
      return everCasts(species) && !(spells && rosterOf(ruleset as FiqhackRuleset, species));
    }
    if (listKindsOf(record as Species).length === 0) return false;
    if (!spells) return true;
    const pick = await unlessRefused(
      parts.aside<PickFigures>({ ask: 'pick', monster: { name }, raw: false }),
    );
    return pick?.canCast?.some((spell) => spells.has(spell)) ?? true;
  },
};
