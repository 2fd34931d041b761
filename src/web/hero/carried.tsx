import type { JSX } from 'preact';
import { suggestion } from '../../base/names.ts';
import { quote } from '../../base/text.ts';
import { changeHero, hero, rules } from '../state/store.ts';
import { Group, Search, Tick } from '../ui/choices.tsx';
import { passFocusOn } from '../ui/focus.ts';
import { faultOf } from '../work/reply.ts';
import { useChoices } from '../work/use-list.ts';
import { askOnce } from '../work/workers.ts';
import { useOutcome } from './outcome.ts';
import { Section } from './section.tsx';

/** What is in the pack, for the coach and the Arena to use. */
export function Carried(): JSX.Element {
  const { carrying = [] } = hero.value;
  const { supplies } = useChoices();
  const [{ fault }, setOutcome] = useOutcome();
  const refuse = (message: string): false => {
    setOutcome({ fault: message });
    return false;
  };
  const add = (text: string): Promise<boolean> =>
    askOnce({ ask: 'choices', rules: rules.value, items: [text] }).then(
      ({ items: [item] }) => {
        if (!item || item.unknown)
          return refuse(`no item ${quote(text)} in these rules${suggestion(item?.name ?? text, supplies)}`);
        changeHero({ carrying: [...(hero.value.carrying ?? []), text] });
        return true;
      },
      (error: unknown) => refuse(faultOf(error).message),
    );
  const drop = (at: number): void => {
    if (at === carrying.length - 1) passFocusOn();
    changeHero({ carrying: carrying.toSpliced(at, 1) });
  };
  return (
    <Section title="Carried" gist={carrying.length || undefined} fields={['carrying']}>
      {carrying.length > 0 && (
        <Group label="Carried items" quiet path="hero.carrying">
          {carrying.map((text, at) => (
            <Tick key={at} label={text} checked onChange={() => drop(at)} />
          ))}
        </Group>
      )}
      <div data-passing>
        <Search
          label="Add an item"
          quiet
          value=""
          placeholder="Add: 3 potions of healing"
          fault={fault}
          options={supplies}
          onChange={add}
        />
      </div>
    </Section>
  );
}
