// The peer of `batch`: parses and prints each line, a chunk at a time, and does nothing else.
import { once } from 'node:events';

let unfinished = '';
for await (const chunk of process.stdin.setEncoding('utf8')) {
  const lines = (unfinished + chunk).split('\n');
  unfinished = lines.pop();
  const echoed = lines.map((line) => `${JSON.stringify(JSON.parse(line))}\n`).join('');
  if (!process.stdout.write(echoed)) await once(process.stdout, 'drain');
}
