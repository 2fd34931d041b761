import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../engine/geometry.ts';
import type { View } from '../../../engine/view.ts';
import { range } from '../../ui/range.ts';

/** Of a larger room, only this much around the hero is drawn. */
const [MOST_COLUMNS, MOST_ROWS] = [81, 25];

interface MapProps {
  readonly view: View;
  readonly area: readonly Point[];
  readonly cursor: Point | undefined;
  readonly onTap: ((square: Point) => void) | undefined;
}

function around(centre: number, size: number, most: number): number[] {
  const from = Math.max(0, Math.min(size - most, centre - Math.floor(most / 2)));
  return range(from, Math.min(size, from + most) - 1);
}

export function GlyphMap({ view, area, cursor, onTap }: MapProps): JSX.Element {
  const { hero, width, height, map } = view;
  const centre = cursor ?? hero;
  const [xs, ys] = [around(centre.x, width, MOST_COLUMNS), around(centre.y, height, MOST_ROWS)];
  const reached = new Set(area.map(({ x, y }) => `${x} ${y}`));
  const box = useRef<HTMLDivElement>(null);
  const across = (xs.indexOf(centre.x) + 0.5) / xs.length;
  const [beyond, setBeyond] = useState('');
  const measure = (): void => {
    const { scrollLeft, scrollWidth, clientWidth } = box.current as HTMLElement;
    setBeyond(`${scrollLeft > 1 ? 'left' : ''} ${scrollLeft + clientWidth < scrollWidth - 1 ? 'right' : ''}`);
  };
  useLayoutEffect(() => {
    const frame = box.current as HTMLElement;
    // It is called at once too.
    const resizes = new ResizeObserver(() => {
      frame.scrollTo({ left: across * frame.scrollWidth - frame.clientWidth / 2 });
      measure();
    });
    resizes.observe(frame);
    return () => resizes.disconnect();
  }, [across, xs.length]);

  const tap = ({ target }: MouseEvent): void => {
    const { x, y } = (target as HTMLElement).dataset;
    if (x && y) onTap?.({ x: Number(x), y: Number(y) });
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are heard on the document
    <div
      id="map"
      ref={box}
      class="map"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
      tabIndex={0}
      aria-label={`Map: you are at column ${hero.x}, row ${hero.y}`}
      data-beyond={beyond}
      onScroll={measure}
      onClick={tap}
    >
      <div aria-hidden="true" style={{ '--columns': xs.length }}>
        {ys.flatMap((y) =>
          xs.map((x) => {
            const cell = map[y]?.[x];
            const key = `${x} ${y}`;
            const marks = [
              cell?.kind,
              !cell?.inSight && 'dim',
              reached.has(key) && 'reached',
              cursor?.x === x && cursor.y === y && 'cursor',
            ];
            return (
              <span
                key={key}
                class={`glyph ${marks
                  .filter(Boolean)
                  .map((mark) => `is-${mark}`)
                  .join(' ')}`}
                data-color={cell?.color}
                data-x={x}
                data-y={y}
                data-glyph={cell?.glyph}
                title={cell?.name}
              />
            );
          }),
        )}
      </div>
    </div>
  );
}
