import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { arrangementOf } from '../state/arranged.ts';
import { type Column, Table } from '../ui/table.tsx';
import { type Axis, type ChartData, DASHES, Plot, scalesFor } from './plot.tsx';

interface ChartProps extends ChartData {
  readonly title: string;
  /** More to say about the point at this index. */
  readonly detail?: { readonly title: string; readonly text: (index: number) => string };
}

const word = (axis: Axis, value: number | undefined): string => (axis.format ?? String)(value ?? 0);

/** A chart that can be read by pointer, by arrow keys, or as a table. */
export function Chart(props: ChartProps): JSX.Element {
  const [{ isOpen: asTable }, arrange] = arrangementOf(props.title);
  return (
    <figure class="chart" aria-label={props.title}>
      <figcaption>
        <h3>{props.title}</h3>
        <button type="button" class="small" onClick={() => arrange({ isOpen: !asTable })}>
          {asTable ? 'Chart' : 'Table'}
          <span class="unseen"> of {props.title}</span>
        </button>
      </figcaption>
      {asTable ? <ChartTable {...props} /> : <ReadablePlot {...props} />}
      {!asTable && props.series.length > 1 && <Legend {...props} />}
    </figure>
  );
}

function ReadablePlot(props: ChartProps): JSX.Element {
  const { xs, title, marker } = props;
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(320);
  const [wanted, setFocus] = useState<number>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width || 320));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const scales = scalesFor(props, width);
  const last = xs.length - 1;
  const focus = wanted === undefined ? undefined : Math.max(0, Math.min(wanted, last));
  const nearest = (x: number): number => {
    const gaps = xs.map((each) => Math.abs(each - x));
    return gaps.indexOf(Math.min(...gaps));
  };
  // The keys start from where the hero stands.
  const now = focus ?? (marker ? nearest(marker.x) : 0);
  const point = (event: PointerEvent): void => {
    const x = scales.x.invert(event.clientX - (box.current?.getBoundingClientRect().left ?? 0));
    setFocus(nearest(x));
  };
  const step = (event: KeyboardEvent): void => {
    const next = {
      ArrowLeft: now - 1,
      ArrowRight: now + 1,
      PageDown: now - 10,
      PageUp: now + 10,
      Home: 0,
      End: last,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    setFocus(next);
  };
  return (
    <div
      ref={box}
      class="plot"
      role="slider"
      tabIndex={0}
      aria-label={title}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={now}
      aria-valuetext={readout(props, now).join(', ')}
      onPointerMove={point}
      onPointerDown={point}
      onPointerLeave={(event) => event.pointerType === 'mouse' && setFocus(undefined)}
      onFocus={() => setFocus(now)}
      onBlur={() => setFocus(undefined)}
      onKeyDown={step}
    >
      <Plot data={props} scales={scales} width={width} focus={focus} />
      {focus !== undefined && (
        <Readout lines={readout(props, focus)} at={scales.x(xs[focus] ?? 0)} width={width} />
      )}
    </div>
  );
}

function readout({ x, y, xs, series, detail }: ChartProps, index: number): string[] {
  return [
    `${x.label}: ${word(x, xs[index])}`,
    ...series.map(({ name, values }) => `${name}: ${word(y, values[index])}`),
    ...(detail ? [detail.text(index)] : []),
  ];
}

function Readout({ lines, at, width }: { lines: string[]; at: number; width: number }): JSX.Element {
  const side = at > width / 2 ? { right: `${width - at + 10}px` } : { left: `${at + 10}px` };
  return (
    <div class="readout" style={side}>
      <strong>{lines[0]}</strong>
      {lines.slice(1).map((line) => (
        <span key={line}>{line}</span>
      ))}
    </div>
  );
}

function Legend({ series }: ChartProps): JSX.Element {
  return (
    <ul class="legend">
      {series.map(({ name }, index) => (
        <li key={name}>
          <svg class={`series-${index % DASHES.length}`} width="22" height="4" aria-hidden="true">
            <line x2="22" y1="2" y2="2" stroke-dasharray={DASHES[index]} />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}

function ChartTable({ title, x, y, xs, series, detail }: ChartProps): JSX.Element {
  const columns: Column<number>[] = [
    { title: x.label, text: (index) => word(x, xs[index]) },
    ...series.map(({ name, values }) => ({
      title: name,
      text: (index: number) => word(y, values[index]),
      figure: true,
    })),
    ...(detail ? [detail] : []),
  ];
  return <Table title={title} columns={columns} rows={[...xs.keys()]} tall />;
}
