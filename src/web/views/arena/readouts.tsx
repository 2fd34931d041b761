import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ActorView, View } from '../../../engine/view.ts';
import { Meter, Named } from '../../ui/marks.tsx';
import type { LogLine } from '../../work/fights.ts';

const MOST_FOES = 12;

const conditionsOf = ({ conditions }: ActorView): string =>
  conditions.map(({ name, turns }) => (turns ? `${name} (${turns})` : name)).join(', ');

function Health({ hp, maxHp }: ActorView): JSX.Element {
  const share = Math.max(0, hp) / Math.max(1, maxHp);
  return (
    <Meter share={share} text={`${hp}/${maxHp}`} tone={share > 0.6 ? 'good' : share > 0.3 ? 'warn' : 'bad'} />
  );
}

export function Status({ view: { hero, turn } }: { view: View }): JSX.Element {
  return (
    <div class="status">
      <span class="health">
        HP <Health {...hero} />
      </span>
      {Object.entries({ ...hero.fields, T: turn }).map(([label, value]) => (
        <span key={label}>
          {label}:{value}
        </span>
      ))}
      <span class="warn">{conditionsOf(hero)}</span>
    </div>
  );
}

export function Log({
  opening,
  lines,
}: {
  opening: string | undefined;
  lines: readonly LogLine[];
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => void box.current?.scrollTo({ top: lines.length > 0 ? box.current.scrollHeight : 0 }),
    [lines.at(-1)?.number],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach
    <div ref={box} class="log" role="log" aria-label="Messages" tabIndex={0}>
      {opening && <p class={lines.length > 0 ? 'opening old' : 'opening'}>{opening}</p>}
      {lines.map(({ number, turn, text, tone, isNew }, at) => (
        <p key={number} class={isNew ? tone : 'old'} data-turn={lines[at - 1]?.turn === turn ? '' : turn}>
          {text}
        </p>
      ))}
    </div>
  );
}

export function Foes({ view }: { view: View }): JSX.Element | null {
  const seen = view.monsters.filter((monster) => monster.seen);
  if (seen.length === 0) return null;
  return (
    <div>
      <h3 class="label">In sight</h3>
      <ul class="foes">
        {seen.slice(0, MOST_FOES).map((monster) => (
          <li key={monster.id}>
            <span>
              <Named name={monster.name} symbol={monster.glyph} color={monster.color} />{' '}
              <small>
                {[monster.side !== 'hostile' && monster.side, conditionsOf(monster)]
                  .filter(Boolean)
                  .join(', ')}
              </small>
            </span>
            <Health {...monster} />
          </li>
        ))}
        {seen.length > MOST_FOES && <li class="hint">and {seen.length - MOST_FOES} more</li>}
      </ul>
    </div>
  );
}
