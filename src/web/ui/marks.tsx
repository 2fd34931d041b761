import type { JSX } from 'preact';

export type Tone = 'good' | 'warn' | 'bad' | 'plain';

/** The colour for a chance of something going wrong. */
export function riskTone(chance: number): Tone {
  if (chance <= 0.1) return 'good';
  return chance < 0.5 ? 'warn' : 'bad';
}

/** A miscast costs a turn and a death costs the game, so a far smaller chance of one is bad. */
export const deathTone = (chance: number): Tone => riskTone(chance * 10);

/** A figure beside a bar that is `share` full. */
export function Meter({
  share,
  text,
  tone = 'plain',
}: {
  share: number;
  text: string;
  tone?: Tone;
}): JSX.Element {
  return (
    <span class={`meter ${tone}`}>
      <span>
        <i style={{ width: `${share * 100}%` }} />
      </span>
      <span>{text}</span>
    </span>
  );
}

/** A letter as the game draws it. On a `tile`, it brings its own dark ground. */
export function Glyph({
  symbol,
  color,
  tile,
}: {
  symbol: string;
  color: string;
  tile?: boolean;
}): JSX.Element {
  return (
    <span class={tile ? 'glyph tile' : 'glyph'} data-color={color} aria-hidden="true">
      {symbol}
    </span>
  );
}

/** A monster's letter and name. */
export function Named({ name, symbol, color }: { name: string; symbol: string; color: string }): JSX.Element {
  return (
    <span class="named">
      <Glyph symbol={symbol} color={color} tile />
      {name}
    </span>
  );
}
