import type { JSX } from 'preact';
import { listed } from '../../../base/text.ts';
import type { PowerFigures, PowersFigures, ProjectionFigures, RankedRace } from '../../../present/answers.ts';
import { percent, rounded } from '../../../present/figures.ts';
import { blowWords, outgoingWords, powerWords } from '../../../present/tome.ts';
import { chosen, hero, state } from '../../state/store.ts';
import { Named } from '../../ui/marks.tsx';
import { AnswerPanel } from '../../ui/panel.tsx';
import { useAnswer } from '../../work/use-work.ts';
import { openFight } from '../arena/held.ts';
import { fightOf } from '../arena/start.ts';

export type Mode = 'symbiote' | 'possessor';

const TITLES = { minor: 'Minor powers', major: 'Major powers', possessor: 'Powers' } as const;

/** Opens the Arena with the hero wearing or inhabiting this race, against the monster that was last chosen. */
function tryOut({ name }: RankedRace, mode: Mode): void {
  const scenario = {
    title: `${mode === 'symbiote' ? 'Symbiote' : 'Body'}: ${name}`,
    hero: { ...hero.value, [mode === 'symbiote' ? 'symbiote' : 'body']: name },
    setting: 'natural',
    monsters: [{ name: state.value.tome.monster }],
  };
  openFight(fightOf(JSON.stringify(scenario)));
}

export function Powers({ race, mode }: { race: RankedRace; mode: Mode }): JSX.Element {
  const work = useAnswer(
    { ask: 'abilities', ...chosen.value, monster: { index: race.index }, as: mode },
    'solving',
  );
  return (
    <AnswerPanel id="powers" title={<Named {...race} />} work={work}>
      {({ modes }) => (
        <>
          <Attacks race={race} />
          {race.properties.length > 0 && <p>It gives you {listed(race.properties)}.</p>}
          {Object.values(modes).map((list) => (
            <PowerList key={list.mode} {...list} />
          ))}
          <div>
            <button type="button" onClick={() => tryOut(race, mode)}>
              Try it in the Arena
            </button>
          </div>
        </>
      )}
    </AnswerPanel>
  );
}

function Attacks({ race: { attack, blows } }: { race: RankedRace }): JSX.Element {
  return (
    <>
      <h3>Attacks</h3>
      {attack === 'blows' ? (
        <ul class="powers">
          {blows.map((blow, at) => (
            <li key={at}>
              <p>
                <b>{blowWords(blow)}</b> <span class="was">hits {percent(blow.hit)}</span>
                <br />
                {outgoingWords(blow)}
              </p>
            </li>
          ))}
        </ul>
      ) : (
        <p class="hint">{attack === 'weapon' ? 'It fights with your weapon.' : 'None.'}</p>
      )}
    </>
  );
}

function PowerList({ mode, powers, withheld, skillNeeded, failChance }: PowersFigures): JSX.Element {
  const offered = Object.entries(powers);
  return (
    <>
      <h3>
        {TITLES[mode]}{' '}
        {failChance !== undefined && offered.length > 0 && (
          <span class="was">fail {percent(failChance)}</span>
        )}
      </h3>
      {offered.length + withheld.length === 0 && <p class="hint">None.</p>}
      {offered.length > 0 && (
        <ul class="powers">
          {offered.map(([name, power]) => (
            <li key={name}>
              <p>
                <b>{name}</b> <span class="was">{power.cost} mana</span>
                <br />
                {effectOf(name, power)}
              </p>
              {'blast' in power && power.radius > 0 && <Blast {...power} />}
            </li>
          ))}
        </ul>
      )}
      {withheld.length > 0 && (
        <p class="hint">
          A skill of {skillNeeded} would add {listed(withheld)}.
        </p>
      )}
    </>
  );
}

function effectOf(name: string, power: PowerFigures): string {
  const words = powerWords(name, power);
  if (!('blast' in power) || power.radius === 0 || !power.harmful) return words;
  return `${words} (${power.meanDamageAt.map((mean) => rounded(mean, 0)).join(', ')} from the centre out)`;
}

/** The squares that a ball covers, fading as its damage does. */
function Blast({ blast, radius, meanDamageAt }: ProjectionFigures): JSX.Element {
  const strength = (distance: string): number =>
    (meanDamageAt[Number.parseInt(distance, 36)] ?? 0) / (meanDamageAt[0] || 1);
  return (
    <svg
      class="blast"
      role="img"
      aria-label={`A blast of radius ${radius}`}
      viewBox={`0 0 ${blast.length} ${blast.length}`}
      style={{ width: `${Math.min(7, blast.length * 0.6)}rem` }}
    >
      {blast.flatMap((row, y) =>
        [...row].map(
          (distance, x) =>
            distance !== '.' && (
              <rect
                key={`${x} ${y}`}
                x={x + 0.06}
                y={y + 0.06}
                width={0.88}
                height={0.88}
                opacity={Math.max(0.15, strength(distance))}
              />
            ),
        ),
      )}
    </svg>
  );
}
