import { LIMITS } from '../../../src/base/limits.ts';
import { withCommas } from '../../../src/base/text.ts';
import { page, table } from './markdown.ts';
import { exported, meaningOf, membersOf, typeOf } from './source.ts';

const stated = (key) => (key === 'textLength' ? `${LIMITS[key] / 2 ** 20} MB` : withCommas(LIMITS[key]));

export function limitsPage() {
  const limits = exported('src/base/limits.ts', 'LIMITS');
  const rows = membersOf(typeOf(limits)).map((limit) => [stated(limit.name), meaningOf(limit)]);
  return page('Limits', '`src/base/limits.ts`', [
    meaningOf(limits),
    table(['limit', 'of what, and why'], rows),
  ]);
}
