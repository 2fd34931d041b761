import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';

export interface Axis {
  readonly label: string;
  /** Words a value for the readout and the table. */
  readonly format?: (value: number) => string;
  /** Words a tick, where that should be shorter. */
  readonly tick?: (value: number) => string;
  /** The axis reaches at least this far. */
  readonly reach?: number;
}

export interface Series {
  readonly name: string;
  /** One for each of the chart's `xs`. */
  readonly values: readonly number[];
}

export interface ChartData {
  readonly kind: 'lines' | 'dots' | 'columns';
  readonly x: Axis;
  readonly y: Axis;
  readonly xs: readonly number[];
  readonly series: readonly Series[];
  /** Where the hero stands now. */
  readonly marker?: { readonly x: number; readonly y?: number; readonly label: string } | undefined;
  /** How far apart columns stand, if not 1. */
  readonly step?: number;
}

type Scale = ReturnType<typeof scaleLinear<number, number>>;
interface Scales {
  readonly x: Scale;
  readonly y: Scale;
}

const HEIGHT = 224;
const MARGIN = { top: 30, right: 12, bottom: 38, left: 42 };

/** Lines differ by dash as well as by colour. */
export const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];

export function scalesFor({ kind, xs, series, y, marker, step = 1 }: ChartData, width: number): Scales {
  const pad = kind === 'lines' && xs.length > 1 ? 0 : 0.6 * step;
  const ends = [xs[0] ?? 0, xs.at(-1) ?? 0, marker?.x ?? xs[0] ?? 0];
  const top = series
    .flatMap((one) => one.values)
    .reduce((a, b) => Math.max(a, b), Math.max(y.reach ?? 0, marker?.y ?? 0));
  return {
    x: scaleLinear([Math.min(...ends) - pad, Math.max(...ends) + pad], [MARGIN.left, width - MARGIN.right]),
    y: scaleLinear([0, top || 1], [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(4),
  };
}

interface PlotProps {
  readonly data: ChartData;
  readonly scales: Scales;
  readonly width: number;
  /** The index of the point being read, if any. */
  readonly focus: number | undefined;
}

export function Plot(props: PlotProps): JSX.Element {
  const { data, scales, width, focus } = props;
  const Marks = data.kind === 'columns' ? Columns : Line;
  return (
    <svg width={width} height={HEIGHT} aria-hidden="true">
      <Axes {...props} />
      {data.marker && <Guide at={scales.x(data.marker.x)} label={data.marker.label} />}
      {focus !== undefined && <Guide at={scales.x(data.xs[focus] ?? 0)} />}
      {data.series.map((series, index) => (
        <g key={series.name} class={`series-${index % DASHES.length}`} stroke-dasharray={DASHES[index]}>
          <Marks {...props} values={series.values} />
        </g>
      ))}
      {data.marker?.y !== undefined && (
        <circle class="here" cx={scales.x(data.marker.x)} cy={scales.y(data.marker.y)} r={8} />
      )}
    </svg>
  );
}

function Axes({ data, scales, width }: PlotProps): JSX.Element {
  const right = width - MARGIN.right;
  const floor = HEIGHT - MARGIN.bottom;
  const word = (axis: Axis, value: number): string => (axis.tick ?? axis.format ?? String)(value);
  const xTicks = scales.x.ticks(Math.max(3, width / 70)).filter(Number.isInteger);
  return (
    <g>
      {scales.y.ticks(4).map((value) => (
        <g key={value} transform={`translate(0 ${Math.round(scales.y(value)) + 0.5})`}>
          <line class={value === 0 ? 'axis' : 'grid'} x1={MARGIN.left} x2={right} />
          <text x={MARGIN.left - 6} dy="0.32em" text-anchor="end">
            {word(data.y, value)}
          </text>
        </g>
      ))}
      {xTicks.map((value) => (
        <text key={value} x={scales.x(value)} y={floor + 15} text-anchor="middle">
          {word(data.x, value)}
        </text>
      ))}
      <text y={11}>↑ {data.y.label}</text>
      <text x={(MARGIN.left + right) / 2} y={HEIGHT - 4} text-anchor="middle">
        {data.x.label}
      </text>
    </g>
  );
}

function Guide({ at, label }: { at: number; label?: string }): JSX.Element {
  return (
    <g transform={`translate(${Math.round(at) + 0.5} 0)`}>
      <line class="guide" y1={MARGIN.top} y2={HEIGHT - MARGIN.bottom} />
      <text y={MARGIN.top - 5} text-anchor="middle">
        {label}
      </text>
    </g>
  );
}

type MarksProps = PlotProps & { readonly values: readonly number[] };

function Line({ data, scales, focus, values }: MarksProps): JSX.Element {
  const points = values.map((value, index) => [scales.x(data.xs[index] ?? 0), scales.y(value)]);
  const dotted = data.kind === 'dots' || points.length === 1;
  return (
    <>
      <polyline points={points.join(' ')} opacity={dotted ? 0.4 : 1} />
      {points.map(
        ([x, y], index) =>
          (dotted || index === focus) && (
            <circle key={x} cx={x} cy={y} r={index === focus ? 6 : 5} stroke-dasharray="none" />
          ),
      )}
    </>
  );
}

function Columns({ data, scales, focus, values }: MarksProps): JSX.Element {
  const width = Math.min(56, Math.max(1.5, (scales.x(data.step ?? 1) - scales.x(0)) * 0.8));
  return (
    <>
      {values.map((value, index) => (
        <rect
          key={data.xs[index]}
          x={scales.x(data.xs[index] ?? 0) - width / 2}
          y={scales.y(value)}
          width={width}
          height={scales.y(0) - scales.y(value)}
          opacity={focus === undefined || focus === index ? 1 : 0.55}
        />
      ))}
    </>
  );
}
