// npm run bench [-- SUITE ...]: each figure beside its peer from the same run.
//
// A suite in suites/ exports by default a generator of rows:
//   { work, ours: { ms, mb }, against, peer: { ms, mb }, atMost | atLeast, mbAtMost }
// `atMost` bounds our time over the peer's; `atLeast` bounds the peer's over ours.
import { readdirSync } from 'node:fs';
import { build } from '../scripts/ready.mjs';

const figure = (value) =>
  value >= 100 ? Math.round(value).toLocaleString('en') : String(Number(value.toPrecision(3)));
const cost = ({ ms, mb }) => `${figure(ms)} ms${mb ? `, ${Math.round(mb)} MB` : ''}`;

function report({ work, ours, against, peer, atMost, atLeast, mbAtMost = Infinity }) {
  const ratio = atLeast ? peer.ms / ours.ms : ours.ms / peer.ms;
  const met = (atLeast ? ratio >= atLeast : ratio <= atMost) && !(ours.mb > mbAtMost);
  const target = atLeast
    ? `times as fast; target at least ${atLeast}`
    : `times as long; target at most ${atMost}`;
  const memory = mbAtMost < Infinity ? `, in ${Math.round(mbAtMost)} MB` : '';
  console.log(`${work}: ${cost(ours)}\n  ${against}: ${cost(peer)}`);
  console.log(`  ${figure(ratio)} ${target}${memory}: ${met ? 'met' : 'MISSED'}\n`);
}

await build(['cli', 'library']);
const wanted = process.argv.slice(2);
for (const file of readdirSync(new URL('suites', import.meta.url))) {
  if (wanted.length > 0 && !wanted.includes(file.replace('.mjs', ''))) continue;
  const { default: rows } = await import(`./suites/${file}`);
  for await (const row of rows()) report(row);
}
