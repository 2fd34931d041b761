import type { JSX } from 'preact';
import type { Query } from '../../../index.ts';
import type { EnchantFigures } from '../../../present/answers.ts';
import {
  type Enchanted,
  enchantingAsides,
  enchantingInWords,
  meanOf,
  type TomeEnchanted,
  tomeEnchantingAsides,
  tomeEnchantingInWords,
} from '../../../present/enchanting.ts';
import { counted, percent, signed } from '../../../present/figures.ts';
import { kindOf } from '../../../present/games.ts';
import { distribution } from '../../charts/axes.ts';
import { Chart } from '../../charts/chart.tsx';
import { hero, rules, state } from '../../state/store.ts';
import { Sources } from '../../ui/export.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Fold } from '../../ui/fold.tsx';
import { riskTone } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { useWork } from '../../work/use-work.ts';
import { NetHackItem, ToMEItem } from './item-forms.tsx';
import { Needed } from './needed.tsx';
import { nethackEnchanting, tomeEnchanting } from './queries.ts';

/** An answer with its words. The two games have the same keys for the same things, and ToME never loses an item. */
interface Outcome {
  readonly figures: Partial<EnchantFigures>;
  readonly lead: string;
  readonly asides: readonly string[];
}

export function View(): JSX.Element {
  return kindOf(rules.value, 'enchant') === 'attempts' ? <InToME /> : <InNetHack />;
}

function InNetHack(): JSX.Element {
  const query = nethackEnchanting(state.value.enchant, hero.value);
  const worded = (answer: Enchanted): Outcome => ({
    figures: answer,
    lead: enchantingInWords(answer, { scrolls: query.scrolls, stopAt: query.stopAt ?? 'never' }),
    asides: enchantingAsides(answer),
  });
  return <Enchanting query={query} worded={worded} form={<NetHackItem />} />;
}

function InToME(): JSX.Element {
  const query = tomeEnchanting(state.value.tomeEnchant);
  const worded = (answer: TomeEnchanted): Outcome => ({
    figures: answer,
    lead: tomeEnchantingInWords(answer, query),
    asides: tomeEnchantingAsides(answer, query.item.cursed),
  });
  return <Enchanting query={query} worded={worded} form={<ToMEItem />} />;
}

interface EnchantingProps<Given> {
  readonly query: Query<'enchant'>;
  readonly worded: (answer: Given) => Outcome;
  readonly form: JSX.Element;
}

function Enchanting<Given>({ query: asked, worded, form }: EnchantingProps<Given>): JSX.Element {
  const query = { ...asked, rules: rules.value };
  const work = useWork(query, async (ask) => worded((await ask(query)) as Given), 'solving');
  const ends = work.value?.figures.bonus ?? {};
  return (
    <>
      <AnswerPanel
        title={`With ${counted(query.scrolls ?? 0, 'scroll')}`}
        work={work}
        below={<div class="asking">{form}</div>}
      >
        {(outcome) => <Fate {...outcome} />}
      </AnswerPanel>
      {!work.fault && (
        <div>
          <Fold id="scrolls needed" title={`How many scrolls ${signed(query.target ?? 0)} takes`}>
            <Needed query={query} />
          </Fold>
          {Object.keys(ends).length > 0 && (
            <Fold id="ends" title="Each enchantment that it may end at">
              <div class="panel">
                <Sources.Provider value={work.answers}>
                  <Chart
                    title="Where it ends up"
                    {...distribution(ends, { label: 'Enchantment', format: signed })}
                  />
                </Sources.Provider>
              </div>
            </Fold>
          )}
        </div>
      )}
    </>
  );
}

function Fate({ figures, lead, asides }: Outcome): JSX.Element {
  const { meanBonus, targetChance = 0, destroyed, nextDestroys = 0, noneRead } = figures;
  return (
    <>
      <p class="lead" aria-live="polite">
        {lead}
      </p>
      <Figures
        of={
          noneRead
            ? [
                {
                  label: 'Destroyed if one is read',
                  text: percent(nextDestroys),
                  tone: riskTone(nextDestroys),
                },
              ]
            : [
                { label: 'On target', text: percent(targetChance) },
                destroyed !== undefined && {
                  label: 'Destroyed',
                  text: percent(destroyed),
                  tone: riskTone(destroyed),
                },
                typeof meanBonus === 'number' && {
                  label: 'Mean',
                  text: meanOf(meanBonus),
                  note: destroyed ? 'if it lasts' : undefined,
                },
              ]
        }
      />
      <p>{asides.join(' ')}</p>
    </>
  );
}
