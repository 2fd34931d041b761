import { rulesetNamed } from '../../../index.ts';
import { monsterInWords } from '../../../present/casters.ts';
import type { Fight, State } from '../../state/schema.ts';
import { meetingOf } from '../monster/queries.ts';

/** A way to start a fight. */
export interface Setup {
  readonly id: string;
  readonly title: string;
  readonly start: Pick<Fight, 'text' | 'hero'>;
}

const DUEL = 'Your hero meets the monster that is chosen in the Monster view.';

const FILES = import.meta.glob<string>('../../../../examples/scenarios/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The package's scenarios. Two plain lines are read here, so that only the worker loads a YAML parser. */
const EXAMPLES = Object.entries(FILES)
  .map(([path, text]) => {
    const id = path.replace(/^.*\/|\.yaml$/g, '');
    const line = (key: string): string | undefined => new RegExp(`^${key}: *(.+)`, 'm').exec(text)?.[1];
    return {
      id,
      title: line('title') ?? id,
      game: rulesetNamed(line('rules') ?? 'nethack').game,
      start: { text },
    };
  })
  .sort((a, b) => a.id.localeCompare(b.id));

/** The game's examples, the first of them with the user's hero, and that hero against the Monster view's monster. */
export function setupsFor(state: State): Setup[] {
  const examples = EXAMPLES.filter(({ game }) => game === rulesetNamed(state.rules).game);
  const { hero, monster } = meetingOf(state);
  const title = `You against ${monsterInWords(monster.name, monster.level)}`;
  return [
    ...examples.map((example) => ({ ...example, title: `Example: ${example.title}` })),
    ...examples
      .slice(0, 1)
      .map(({ start }) => ({ id: 'guest', title: 'Your hero in the example', start: { ...start, hero } })),
    {
      id: 'duel',
      title,
      start: { text: JSON.stringify({ title, description: DUEL, hero, monsters: [monster] }) },
    },
  ];
}
