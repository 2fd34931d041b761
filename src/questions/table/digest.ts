import type { Value } from './axis.ts';

const MOST_NOTES = 30;

/** Notes from many cells. Those that differ only in a number or in the cell's own inputs are given once. */
export class Digest {
  private readonly kinds = new Map<string, { readonly first: string; varies: boolean }>();
  private isFull = false;

  add(note: string, inputs: readonly (Value | undefined)[]): void {
    let kind = note.toLowerCase();
    for (const input of inputs) if (typeof input === 'string') kind = kind.replace(input.toLowerCase(), '');
    kind = kind.replace(/-?\d+/g, '');
    const known = this.kinds.get(kind);
    if (known) known.varies ||= known.first !== note;
    else if (this.kinds.size < MOST_NOTES) this.kinds.set(kind, { first: note, varies: false });
    else this.isFull = true;
  }

  notes(): string[] {
    const notes = [...this.kinds.values()].map(({ first, varies }) =>
      varies ? `${first}, and likewise in other cells` : first,
    );
    return this.isFull ? [...notes, 'more besides: ask about a single cell to see'] : notes;
  }
}
