import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { distance } from '../../../engine/geometry.ts';
import type { ActorView, View } from '../../../engine/view.ts';
import { conditionsInWords } from '../../../present/events/common.ts';
import { Glyph, Meter } from '../../ui/marks.tsx';
import type { LogLine, Scene } from '../../work/fights.ts';

/** More than these are listed apart, so that the pad stays where it is. */
const NEAREST = 2;

const conditionsOf = (actor: ActorView): string => conditionsInWords(actor).join(', ');

function Health({ hp, maxHp }: ActorView): JSX.Element {
  const share = Math.max(0, hp) / Math.max(1, maxHp);
  return (
    <Meter share={share} text={`${hp}/${maxHp}`} tone={share > 0.6 ? 'good' : share > 0.3 ? 'warn' : 'bad'} />
  );
}

export function Status({ scene: { view, wounds } }: { scene: Scene }): JSX.Element {
  const { hero, turn, onFloor } = view;
  const underfoot = onFloor.filter((thing) => distance(thing, hero) === 0).map(({ name }) => name);
  return (
    <div class="status">
      <span class="health">
        HP <Health {...hero} /> <b class="bad">{wounds > 0 && `−${wounds}`}</b>
      </span>
      {Object.entries({ ...hero.fields, T: turn }).map(([label, value]) => (
        <span key={label}>
          {label}:{value}
        </span>
      ))}
      <span class="warn">{conditionsOf(hero)}</span>
      {underfoot.length > 0 && <span>Here: {underfoot.join(', ')}</span>}
    </div>
  );
}

/** A paragraph for each turn, which the last command's share starts anew. */
function paragraphsOf(lines: readonly LogLine[]): [LogLine, ...LogLine[]][] {
  const paragraphs: [LogLine, ...LogLine[]][] = [];
  for (const line of lines) {
    const last = paragraphs.at(-1);
    if (last?.[0].turn === line.turn && last[0].isNew === line.isNew) last.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

/** It grows to show all that the last command brought, and the rest is scrolled to. */
export function Log({
  opening,
  lines,
}: {
  opening: string | undefined;
  lines: readonly LogLine[];
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const log = box.current as HTMLElement;
    const first = log.querySelector<HTMLElement>('p:not(.old)');
    log.style.setProperty('--news', '0px');
    log.style.setProperty('--news', `${first ? log.scrollHeight - first.offsetTop : 0}px`);
    log.scrollTo({ top: log.scrollHeight });
  }, [opening, lines.at(-1)?.number, lines.find(({ isNew }) => isNew)?.number]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach
    <div ref={box} class="screen log" role="log" aria-label="Messages" tabIndex={0}>
      {opening && <p class={lines.length > 0 ? 'opening old' : 'opening'}>{opening}</p>}
      {!opening && lines.length === 0 && <p class="opening old">Nothing has happened yet.</p>}
      {paragraphsOf(lines).map(([first, ...rest]) => (
        <p key={first.number} class={first.isNew ? '' : 'old'} data-turn={first.turn}>
          {[first, ...rest].map(({ number, text, tone, isNew }) => (
            <span key={number} class={isNew ? tone : ''}>
              {text}{' '}
            </span>
          ))}
        </p>
      ))}
    </div>
  );
}

/** Foes before friends, and the nearest first. */
function inSight({ monsters }: View): ActorView[] {
  const isFriend = ({ side }: ActorView): number => Number(side !== 'hostile');
  return monsters.filter(({ seen }) => seen).sort((a, b) => isFriend(a) - isFriend(b));
}

function Creatures({ of, label }: { of: readonly ActorView[]; label: string }): JSX.Element {
  return (
    <ul class="foes" aria-label={label}>
      {of.map((monster) => (
        <li key={monster.id}>
          <span>
            <Glyph symbol={monster.glyph} color={monster.color} /> {monster.name}{' '}
            <span class="warn">{conditionsOf(monster)}</span>
          </span>
          <Health {...monster} />
        </li>
      ))}
      {of.length === 0 && <li class="old">Nobody is in sight.</li>}
    </ul>
  );
}

export function NearestFoes({ view }: { view: View }): JSX.Element {
  return <Creatures of={inSight(view).slice(0, NEAREST)} label="Nearest in sight" />;
}

export function OtherFoes({ view }: { view: View }): JSX.Element | null {
  const others = inSight(view).slice(NEAREST);
  if (others.length === 0) return null;
  return (
    <div class="screen others">
      <h3 class="label">{others.length} more in sight</h3>
      <Creatures of={others} label="Also in sight" />
    </div>
  );
}
