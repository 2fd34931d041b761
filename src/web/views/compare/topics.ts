import { listed } from '../../../base/text.ts';
import { type Query, type RulesetId, rulesetsAnswering } from '../../../index.ts';
import { monsterInWords } from '../../../present/casters.ts';
import { counted, signed } from '../../../present/figures.ts';
import { familyOf, rulesetsOfKind } from '../../../present/games.ts';
import type { State } from '../../state/schema.ts';
import { nethackEnchanting, tomeEnchanting } from '../enchant/queries.ts';
import { fightOf, meetingOf, threatQuery } from '../monster/queries.ts';

export interface Topic {
  readonly id: State['compare']['topic'];
  readonly title: string;
  /** The rulesets that answer it. Those of one family do so in the same terms. */
  readonly rulesets: readonly RulesetId[];
  /** What is asked. */
  readonly caption: (state: State) => string;
  /** Without one, the rulesets' own tables are compared. */
  readonly question?: (state: State) => Query;
  /** The figure that a player wants first. Without one, it is the widest difference. */
  readonly chief?: string;
  readonly hasMonster?: true;
}

function foe(state: State): string {
  const { name, level } = meetingOf(state).monster;
  return monsterInWords(name, level);
}

const seenOf = ({ monster: { seen } }: State): string =>
  seen.length > 0 ? `, seen to cast ${listed(seen)}` : '';

const THREAT: Omit<Topic, 'rulesets'> = {
  id: 'threat',
  title: "A monster's spells against you",
  caption: (state) =>
    `${counted(state.monster.rounds, 'round')} of spells from ${foe(state)}, and nothing else.`,
  question: (state) => threatQuery(state.rules, meetingOf(state), state.monster.rounds),
  chief: 'death',
  hasMonster: true,
};

const TOPICS: readonly Topic[] = [
  {
    id: 'spells',
    title: 'Spell failure',
    rulesets: rulesetsAnswering('cast'),
    caption: () => "Each spell's failure for your hero.",
    question: (state) => ({
      ask: 'table',
      question: { ask: 'cast', hero: meetingOf(state).hero },
      rows: { vary: 'spell' },
      show: 'failPercent',
    }),
  },
  {
    id: 'fight',
    title: 'Will it kill me?',
    rulesets: rulesetsAnswering('danger'),
    caption: (state) => `The whole fight with ${foe(state)}, as set in the Danger view.`,
    question: (state) => ({ ask: 'danger', ...fightOf(state), rules: undefined, helps: false }),
    chief: 'death',
    hasMonster: true,
  },
  {
    id: 'monster',
    title: 'What a monster casts',
    rulesets: rulesetsOfKind('pick', true),
    caption: (state) => `The next cast of ${foe(state)}${seenOf(state)}.`,
    question: (state) => ({ ask: 'pick', ...meetingOf(state), seen: state.monster.seen, raw: false }),
    hasMonster: true,
  },
  {
    id: 'monster',
    title: 'What a monster casts',
    rulesets: rulesetsOfKind('pick', 'races'),
    caption: (state) => `The next cast of ${foe(state)}.`,
    question: (state) => ({ ask: 'pick', monster: meetingOf(state).monster }),
    hasMonster: true,
  },
  {
    id: 'monster',
    title: 'What a monster knows',
    rulesets: rulesetsAnswering('roster'),
    caption: (state) => `The spells of ${foe(state)}${seenOf(state)}.`,
    question: (state) => ({ ask: 'roster', monster: meetingOf(state).monster, seen: state.monster.seen }),
    hasMonster: true,
  },
  ...['fights', 'lists', 'races'].map((kind) => ({ ...THREAT, rulesets: rulesetsOfKind('threat', kind) })),
  {
    id: 'melee',
    title: "A monster's blows",
    rulesets: rulesetsAnswering('melee'),
    caption: (state) => `One round against ${foe(state)}.`,
    question: (state) => ({ ask: 'melee', ...meetingOf(state) }),
    chief: 'meanDamage',
    hasMonster: true,
  },
  {
    id: 'enchant',
    title: 'Enchanting',
    rulesets: rulesetsOfKind('enchant', 'scrolls'),
    caption: ({ enchant: { scrolls, bonus, item } }) =>
      `${counted(scrolls, 'scroll')} on ${signed(bonus)} ${item}, as set in the Enchant view.`,
    question: (state) => nethackEnchanting(state.enchant, meetingOf(state).hero),
  },
  {
    id: 'enchant',
    title: 'Enchanting',
    rulesets: rulesetsOfKind('enchant', 'attempts'),
    caption: ({ tomeEnchant }) =>
      `${counted(tomeEnchant.scrolls, 'scroll')} of ${tomeEnchant.scroll}, as set in the Enchant view.`,
    question: (state) => tomeEnchanting(state.tomeEnchant),
  },
  {
    id: 'speed',
    title: 'What speed is worth',
    rulesets: rulesetsAnswering('speed'),
    caption: ({ tome }) => `Your speed, against a foe at ${signed(tome.against)}.`,
    question: (state) => ({ ask: 'speed', hero: meetingOf(state).hero, against: state.tome.against }),
    chief: 'energy',
  },
  {
    id: 'tables',
    title: "The games' own tables",
    rulesets: rulesetsAnswering('compare'),
    caption: () => 'What differs among the spells, armour, monsters and other tables.',
  },
];

export function topicsFor(rules: RulesetId): Topic[] {
  return TOPICS.filter(({ rulesets }) => rulesets.includes(rules)).map((topic) => ({
    ...topic,
    rulesets: topic.rulesets.filter((id) => familyOf(id) === familyOf(rules)),
  }));
}
