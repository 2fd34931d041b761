import { rulesetNamed } from '../../../index.ts';
import { isExample } from '../../state/example.ts';
import { raceFile } from '../../state/own-rules.ts';
import { type Fight, slotOf } from '../../state/schema.ts';
import { game, hero, rules, state } from '../../state/store.ts';
import { chosenMonster, meetingOf } from '../monster/queries.ts';
import { duelOf, fightOf } from './start.ts';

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
    return { id, title: line('title') ?? id, game: rulesetNamed(line('rules') ?? 'nethack').game, text };
  })
  .sort((a, b) => a.id.localeCompare(b.id));

export const examples = (): typeof EXAMPLES => EXAMPLES.filter((one) => one.game === game.value);

/** For a user who has chosen no monster. */
const USUAL_FOES = { nethack: 'soldier ant', tome: 'cave troll' };

function usualDuel(): Fight {
  const meeting = meetingOf(state.value);
  const usual = raceFile.value ? state.value.tome.monster : USUAL_FOES[slotOf(rules.value)];
  return duelOf(chosenMonster(state.value) ? meeting : { hero: meeting.hero, monster: { name: usual } });
}

/**
 * Until the user chooses a fight: the game's example, or their own hero against their monster. Their races may lack the
 * example's monsters. Older links choose by `setup`.
 */
export function firstFight(): Fight {
  const { setup } = state.value.arena;
  const [first] = examples();
  const named = examples().find(({ id }) => id === setup);
  if (named) return fightOf(named.text);
  if (first && setup === 'guest') return { ...fightOf(first.text), hero: hero.value };
  const isOwn = setup === 'duel' || raceFile.value !== undefined || !isExample(hero.value);
  return first && !isOwn ? fightOf(first.text) : usualDuel();
}
