import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, Hero } from '../../index.ts';
import { wardrobeOf } from '../../present/games.ts';
import { changeHero, hero, rules, setHero } from '../state/store.ts';
import { Group, Search, Tick } from '../ui/choices.tsx';
import { Caveats } from '../ui/prose.tsx';
import { faultOf, unlessRefused } from '../work/reply.ts';
import { takingTurns } from '../work/turns.ts';
import { useChoices } from '../work/use-list.ts';
import { askOnce } from '../work/workers.ts';

type Items = Answer<'choices'>['items'];

interface Thing {
  readonly text: string;
  readonly place: 'worn' | 'wielded' | 'carried';
  /** Absent if the text cannot be read as an item. */
  readonly item: Items[number] | undefined;
}

type Change = { readonly wear: string[] } | { readonly remove: string[] } | { readonly wield: string };

/** What can be switched on and off, by name, so that nothing moves under the pointer when it is clicked. */
function thingsOf({ wearing = [], wielding, carrying = [] }: Hero, items: Items): Thing[] {
  const at =
    (place: Thing['place']) =>
    (text: string): Thing => ({ text, place, item: items.find((one) => one.text === text) });
  const sortKey = ({ item, text }: Thing): string => `${item?.name} ${text}`;
  return [
    ...wearing.map(at('worn')),
    ...(wielding === undefined ? [] : [at('wielded')(wielding)]),
    ...carrying.map(at('carried')).filter(({ item }) => item?.use),
  ].sort((a, b) => sortKey(a).localeCompare(sortKey(b)));
}

/** A quick second click must start from the hero that the first one leaves. */
const inTurn = takingTurns();

/** The hero's gear, to click on and off. The library works out what that does to attributes and armour class. */
export function Gear({ quiet }: { quiet?: boolean }): JSX.Element {
  const { wearing = [], wielding, carrying = [] } = hero.value;
  const { gear, items } = useChoices([...new Set([...wearing, ...carrying, wielding ?? []].flat())].sort());
  const things = thingsOf(hero.value, items);
  const [fault, setFault] = useState<string>();
  const [assumed, setAssumed] = useState<readonly string[]>([]);

  const dress = (change: Change): Promise<boolean> =>
    inTurn(async () => {
      const answer = await askOnce({
        ask: 'dress',
        rules: wardrobeOf(rules.value),
        hero: hero.value,
        ...change,
      });
      setHero(answer.hero);
      setAssumed(answer.assumed);
      setFault(undefined);
      return true;
    }).catch((error: unknown) => {
      setFault(faultOf(error).message);
      return false;
    });
  const toggle = ({ text, place, item }: Thing): void => {
    // What these rules lack cannot be taken off by them, so it is just put away.
    if (place === 'worn' && item?.use !== 'wear') putAway(text);
    else if (place !== 'carried') void dress({ remove: [text] });
    else void dress(item?.use === 'wear' ? { wear: [text] } : { wield: text });
  };
  const add = async (text: string): Promise<boolean> => {
    const known = await unlessRefused(askOnce({ ask: 'choices', rules: rules.value, items: [text] }));
    const [item] = known?.items ?? [];
    // Any name can be wielded, so a misspelt one is worn instead, to be refused with a suggestion.
    return dress(item?.use === 'wield' && !item.unknown ? { wield: text } : { wear: [text] });
  };
  const spare = things.filter(({ place }) => place === 'carried').map(({ text }) => text);
  const dropSpare = (): void =>
    changeHero({ carrying: hero.value.carrying?.filter((text) => !spare.includes(text)) });

  return (
    <>
      <Group label="Gear: click it on and off" path="hero.wearing" quiet={quiet}>
        <div class="rack" data-changes-hero>
          {things.map((thing, index) => (
            <Tick
              key={index}
              label={thing.text}
              checked={thing.place !== 'carried'}
              onChange={() => toggle(thing)}
            />
          ))}
        </div>
        <div class="adder">
          <Search
            label="Add gear"
            quiet
            value=""
            placeholder="Add: +2 robe"
            fault={fault}
            onChange={add}
            options={gear}
          />
        </div>
        {spare.length > 0 && (
          <button type="button" class="small" onClick={dropSpare}>
            Drop unused
          </button>
        )}
      </Group>
      <Caveats of={[{ assumed, notModelled: [] }]} />
    </>
  );
}

function putAway(text: string): void {
  const { wearing = [], carrying = [] } = hero.value;
  changeHero({ wearing: wearing.toSpliced(wearing.indexOf(text), 1), carrying: [...carrying, text] });
}
