import type { JSX } from 'preact';
import type { Answer, Hero } from '../../index.ts';
import { wardrobeOf } from '../../present/games.ts';
import { changeHero, hero, rules, setHero } from '../state/store.ts';
import { Group, Search, Tick } from '../ui/choices.tsx';
import { passFocusOn } from '../ui/focus.ts';
import { Caveats } from '../ui/prose.tsx';
import { faultOf, unlessRefused } from '../work/reply.ts';
import { takingTurns } from '../work/turns.ts';
import { useChoices } from '../work/use-list.ts';
import { askOnce } from '../work/workers.ts';
import { useOutcome } from './outcome.ts';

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

/** Takes off what is in use and puts on what is carried. Of two alike, it goes by the one clicked. */
function toggling(
  { text, place, item }: Thing,
  { wearing = [], wielding, carrying = [] }: Hero,
): Change | undefined {
  const [isInUse, isCarried] = [wearing.includes(text) || wielding === text, carrying.includes(text)];
  if (isInUse && (place !== 'carried' || !isCarried)) return { remove: [text] };
  if (!isCarried) return undefined;
  return item?.use === 'wear' ? { wear: [text] } : { wield: text };
}

/** A quick second click must start from the hero that the first one leaves. */
const inTurn = takingTurns();

/** The hero's gear, to click on and off. The library works out what that does to attributes and armour class. */
export function Gear({ quiet }: { quiet?: boolean }): JSX.Element {
  const { wearing = [], wielding, carrying = [] } = hero.value;
  const { gear, items } = useChoices([...new Set([...wearing, ...carrying, wielding ?? []].flat())].sort());
  const things = thingsOf(hero.value, items);
  const [{ fault, assumed = [] }, setOutcome] = useOutcome();

  /** `changeFor` is given the hero as any click before this one has left it. */
  const dress = (changeFor: (now: Hero) => Change | undefined): Promise<boolean> =>
    inTurn(async () => {
      const change = changeFor(hero.value);
      if (!change) return true;
      const answer = await askOnce({
        ask: 'dress',
        rules: wardrobeOf(rules.value),
        hero: hero.value,
        ...change,
      });
      setHero(answer.hero);
      setOutcome({ assumed: answer.assumed });
      return true;
    }).catch((error: unknown) => {
      setOutcome({ fault: faultOf(error).message });
      return false;
    });
  const toggle = (thing: Thing): void => {
    // What these rules lack cannot be taken off by them, so it is just put away.
    if (thing.place === 'worn' && thing.item?.use !== 'wear') putAway(thing.text);
    else void dress((now) => toggling(thing, now));
  };
  const add = async (text: string): Promise<boolean> => {
    const known = await unlessRefused(askOnce({ ask: 'choices', rules: rules.value, items: [text] }));
    const [item] = known?.items ?? [];
    // Any name can be wielded, so a misspelt one is worn instead, to be refused with a suggestion.
    return dress(() => (item?.use === 'wield' && !item.unknown ? { wield: text } : { wear: [text] }));
  };
  const spare = things.filter(({ place }) => place === 'carried').map(({ text }) => text);
  const dropSpare = (): void => {
    passFocusOn();
    changeHero({ carrying: hero.value.carrying?.filter((text) => !spare.includes(text)) });
  };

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
        <div class="adder" data-passing>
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
          <button type="button" class="small" data-changes-hero onClick={dropSpare}>
            Drop unused
          </button>
        )}
      </Group>
      {assumed.length > 0 && (
        <div data-passing>
          <Caveats of={[{ assumed, notModelled: [] }]} />
        </div>
      )}
    </>
  );
}

function putAway(text: string): void {
  const { wearing = [], carrying = [] } = hero.value;
  changeHero({ wearing: wearing.toSpliced(wearing.indexOf(text), 1), carrying: [...carrying, text] });
}
