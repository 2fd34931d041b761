import { type Query, type RulesetId, rulesetsAnswering } from '../../../index.ts';
import { monsterInWords } from '../../../present/casters.ts';
import { counted } from '../../../present/figures.ts';
import { familyOf, rulesetsOfKind } from '../../../present/games.ts';
import type { State } from '../../state/schema.ts';
import { nethackEnchanting, tomeEnchanting } from '../enchant/queries.ts';
import { fightQuery, meetingOf, threatQuery } from '../monster/queries.ts';

export interface Topic {
  readonly id: State['compare']['topic'];
  readonly title: string;
  /** The rulesets that answer it in the same terms. */
  readonly rulesets: readonly RulesetId[];
  /** What is asked, in the words of the view that sets it. */
  readonly caption: (state: State) => string;
  /** Without one, the rulesets' own tables are compared. */
  readonly question?: (state: State) => Query;
}

const fightsOf = (family: string): RulesetId[] =>
  rulesetsAnswering('fight').filter((id) => familyOf(id) === family);

function foe(state: State): string {
  const { name, level } = meetingOf(state).monster;
  return `${monsterInWords(name, level)}, as set in the Danger view`;
}

const THREAT: Omit<Topic, 'rulesets'> = {
  id: 'threat',
  title: "A monster's spells against you",
  caption: (state) => `${counted(state.monster.rounds, 'round')} of spells from ${foe(state)}.`,
  question: (state) => threatQuery(state.rules, meetingOf(state), state.monster.rounds),
};

const FIGHT: Omit<Topic, 'rulesets'> = {
  id: 'fight',
  title: 'The whole fight',
  caption: (state) => `${counted(state.monster.rounds, 'turn')} of waiting beside ${foe(state)}.`,
  question: (state) => fightQuery(meetingOf(state), state.monster.rounds, 'wait'),
};

const TOPICS: readonly Topic[] = [
  {
    id: 'spells',
    title: 'Spell failure',
    rulesets: rulesetsAnswering('cast').filter((id) => familyOf(id) === 'hack'),
    caption: () => "Each spell's failure for your hero.",
    question: (state) => ({
      ask: 'table',
      question: { ask: 'cast', hero: meetingOf(state).hero },
      rows: { vary: 'spell' },
      show: 'failPercent',
    }),
  },
  {
    id: 'monster',
    title: 'What a monster casts',
    rulesets: rulesetsOfKind('pick', true),
    caption: (state) => `The next cast of ${foe(state)}.`,
    question: (state) => ({ ask: 'pick', ...meetingOf(state), seen: state.monster.seen, raw: false }),
  },
  {
    id: 'monster',
    title: 'What a monster knows',
    rulesets: rulesetsAnswering('roster'),
    caption: (state) => `The spells of ${foe(state)}.`,
    question: (state) => ({ ask: 'roster', monster: meetingOf(state).monster, seen: state.monster.seen }),
  },
  { ...THREAT, rulesets: rulesetsOfKind('threat', 'fights') },
  { ...THREAT, rulesets: rulesetsOfKind('threat', 'lists') },
  { ...FIGHT, rulesets: fightsOf('hack') },
  { ...FIGHT, rulesets: fightsOf('angband') },
  {
    id: 'enchant',
    title: 'Enchanting',
    rulesets: rulesetsOfKind('enchant', 'scrolls'),
    caption: ({ enchant }) =>
      `${counted(enchant.scrolls, 'scroll')} on ${enchant.item}, as set in the Enchant view.`,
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
    id: 'melee',
    title: "A monster's blows",
    rulesets: rulesetsAnswering('melee'),
    caption: (state) => `One round against ${foe(state)}.`,
    question: (state) => ({ ask: 'melee', ...meetingOf(state) }),
  },
  {
    id: 'tables',
    title: "The games' own tables",
    rulesets: rulesetsAnswering('compare'),
    caption: () => 'What differs among the spells, armour, monsters and other tables.',
  },
];

export function topicsFor(rules: RulesetId): Topic[] {
  return TOPICS.filter(({ rulesets }) => rulesets.includes(rules));
}
