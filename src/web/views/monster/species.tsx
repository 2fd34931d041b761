import type { JSX } from 'preact';
import type { Species } from '../../../present/answers.ts';
import { answers, rules } from '../../state/store.ts';
import { Named } from '../../ui/marks.tsx';
import { listOf } from '../../work/use-list.ts';
import { useWork } from '../../work/use-work.ts';

/** A species or a race, as far as this view needs it. */
export interface Kind extends Pick<Species, 'name' | 'symbol' | 'level'> {
  readonly color: string;
  /** Whether it draws from a list of spells, or in ToME has any. */
  readonly casts: boolean;
}

const castsFromList = ({ attacks }: Species): boolean =>
  attacks.some(({ type, effect }) => type === 'cast' && effect.endsWith(' spell'));

/** Every monster of the chosen rules; undefined while they load. */
export function useKinds(): readonly Kind[] | undefined {
  const inputs = { rules: rules.value, hasRaces: answers('races') };
  const { busy, value = [] } = useWork(inputs, async (ask, { rules, hasRaces }): Promise<Kind[]> => {
    if (hasRaces)
      return (await ask({ ask: 'races', rules })).races.map((race) => ({
        ...race,
        casts: race.spells.length > 0,
      }));
    return (await listOf(ask, rules, 'monsters')).map((species) => ({
      ...species,
      casts: castsFromList(species),
    }));
  });
  return busy ? undefined : value;
}

/** A monster's name, with its letter once that is known. */
export function KindName({ name, kinds }: { name: string; kinds: readonly Kind[] | undefined }): JSX.Element {
  const kind = kinds?.find((one) => one.name.toLowerCase() === name.toLowerCase());
  return kind ? <Named {...kind} name={name} /> : <span>{name}</span>;
}
