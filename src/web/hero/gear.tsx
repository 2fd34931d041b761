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

type ChangeFor = (item: Thing['item']) => Change | undefined;

/** Changes the hero as any click before this one has left it, and gives what was assumed. */
async function redress(text: string, changeFor: ChangeFor): Promise<readonly string[]> {
  const known = await unlessRefused(askOnce({ ask: 'choices', rules: rules.value, items: [text] }));
  const [item] = known?.items ?? [];
  const [before, change] = [hero.value, changeFor(item)];
  if (!change) return [];
  // What these rules lack cannot be taken off by them, so it is just put away.
  if ('remove' in change && before.wearing?.includes(text) && item?.use !== 'wear') {
    putAway(text);
    return [];
  }
  const answer = await askOnce({ ask: 'dress', rules: wardrobeOf(rules.value), hero: before, ...change });
  if (hero.value !== before) return redress(text, changeFor);
  setHero(answer.hero);
  return answer.assumed;
}

/** A quick second click must start from the hero that the first one leaves. */
const inTurn = takingTurns();

/** The hero's gear, to click on and off. The library works out what that does to attributes and armour class. */
export function Gear({ quiet }: { quiet?: boolean }): JSX.Element {
  const { wearing = [], wielding, carrying = [] } = hero.value;
  const { gear, items } = useChoices([...new Set([...wearing, ...carrying, wielding ?? []].flat())].sort());
  const things = thingsOf(hero.value, items);
  const [{ fault, assumed = [] }, setOutcome] = useOutcome();

  const dress = (text: string, changeFor: ChangeFor): Promise<boolean> =>
    inTurn(async () => {
      setOutcome({ assumed: await redress(text, changeFor) });
      return true;
    }).catch((error: unknown) => {
      setOutcome({ fault: faultOf(error).message });
      return false;
    });
  const toggle = ({ text, place }: Thing): void =>
    void dress(text, (item) => toggling({ text, place, item }, hero.value));
  // Any name can be wielded, so a misspelt one is worn instead, to be refused with a suggestion.
  const add = (text: string): Promise<boolean> =>
    dress(text, (item) => (item?.use === 'wield' && !item.unknown ? { wield: text } : { wear: [text] }));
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
