import { expect, test, vi } from 'vitest';
import { Lane } from '../../src/web/work/lane.ts';

const never = () => new Promise(() => {});

/** A lane whose workers are numbered from 0, and the numbers of those that it has ended. */
function numbered(failure = never) {
  const ended = [];
  let hired = 0;
  const lane = new Lane(() => {
    const api = hired++;
    return { api, failure: failure(api), end: () => ended.push(api) };
  });
  return { lane, ended };
}

test('a job that is given up while it waits never starts, and costs no worker', async () => {
  const { lane, ended } = numbered();
  const job = vi.fn();
  await expect(lane.run(job, AbortSignal.abort('stale'))).rejects.toBe('stale');
  expect(await lane.run(async (worker) => worker)).toBe(0);
  expect([job.mock.calls, ended]).toEqual([[], []]);
});

test('a job that runs on after it is given up loses its worker, and the next gets a new one', async () => {
  const { lane, ended } = numbered();
  const controller = new AbortController();
  const stuck = lane.run(() => {
    controller.abort('stale');
    return never();
  }, controller.signal);
  const next = lane.run(async (worker) => worker);
  await expect(stuck).rejects.toBe('stale');
  expect([await next, ended]).toEqual([1, [0]]);
});

test('a worker that dies fails its job, and is replaced', async () => {
  const { lane } = numbered((worker) => (worker === 0 ? Promise.reject(new Error('dead')) : never()));
  await expect(lane.run(never)).rejects.toThrow('dead');
  expect(await lane.run(async (worker) => worker)).toBe(1);
});
