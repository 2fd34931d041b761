import { checkWork } from '../../base/limits.ts';
import { seededDice } from '../../chance/index.ts';
import type { Progress, SampledQuery, Share } from '../question.ts';
import { resolve } from '../resolve.ts';
import { type Counts, Tally, type Trial } from './tally.ts';

/** A share of a query's trials, as plain data that can be sent to a thread. */
export interface Job {
  readonly query: SampledQuery;
  readonly blockSize: number;
  readonly firstBlock: number;
  readonly blocks: number;
}

/** Threads to run trials on. Each is to hand its jobs to `runJob`. */
export interface Runner {
  /** How many jobs to keep going at once. */
  readonly threads: number;
  run(job: Job): Promise<Counts>;
}

/**
 * Trials run in blocks of about this many actor-turns, each on its own stream of the seed. Blocks
 * depend on the query alone, so the answer is the same however many threads share them.
 */
const BLOCK_WORK = 20_000;
/** No progress is told, and no cancelling heard, during a job. */
const MOST_WORK_IN_A_JOB = 200_000;
/** Enough for threads to finish together, and for progress to move smoothly. */
const JOBS_WANTED = 100;

async function trialOf(query: SampledQuery): Promise<Trial> {
  const { question, ruleset, checkedQuery } = await resolve(query);
  if (!question.trial) throw new TypeError(`${query.ask} is not a sampled question`);
  return question.trial(checkedQuery, ruleset);
}

function play(trial: Trial, { query, blockSize, firstBlock, blocks }: Job): Counts {
  const tally = new Tally(query.trials);
  for (let block = firstBlock; block < firstBlock + blocks; block++) {
    const dice = seededDice(query.seed, block);
    const trials = Math.min(blockSize, query.trials - block * blockSize);
    for (let done = 0; done < trials; done++) trial(dice, tally);
  }
  trial.flush?.(tally);
  return tally.counts;
}

let latest: { readonly key: string; readonly trial: Trial } | undefined;

/** Plays a job's trials. A worker thread calls this for each job that its `Runner` sends. */
export async function runJob(job: Job): Promise<Counts> {
  const key = JSON.stringify(job.query);
  if (latest?.key !== key) latest = { key, trial: await trialOf(job.query) };
  return play(latest.trial, job);
}

function* jobsOf(query: SampledQuery, work: number): Generator<Job> {
  const blockSize = Math.max(1, Math.floor((BLOCK_WORK * query.trials) / Math.max(work, query.trials)));
  const allBlocks = Math.ceil(query.trials / blockSize);
  const mostBlocks = Math.ceil((MOST_WORK_IN_A_JOB * query.trials) / (work * blockSize));
  const blocks = Math.min(mostBlocks, Math.ceil(allBlocks / JOBS_WANTED));
  for (let firstBlock = 0; firstBlock < allBlocks; firstBlock += blocks) {
    yield { query, blockSize, firstBlock, blocks: Math.min(blocks, allBlocks - firstBlock) };
  }
}

/** Less work than this is done before a thread could start. */
const WORTH_THREADS = 500_000;

export async function sampleTrials(
  query: SampledQuery,
  runner: Runner | undefined,
  pause: (progress: Progress) => Promise<void>,
): Promise<Tally> {
  const { question, checkedQuery } = await resolve(query);
  const work = question.work?.(checkedQuery) ?? query.trials;
  checkWork(work);
  // Set up here even for threads, so that bad input is refused before any of them starts.
  const trial = await trialOf(query);
  const here: Runner = { threads: 1, run: async (job) => play(trial, job) };
  const { threads, run } = runner && work >= WORTH_THREADS ? runner : here;

  const [jobs, tally] = [jobsOf(query, work), new Tally(query.trials)];
  let done = 0;
  const takeJobs = async (): Promise<void> => {
    for (const job of jobs) {
      tally.merge(await run.call(runner, job));
      done = Math.min(query.trials, done + job.blocks * job.blockSize);
      await pause({ done, total: query.trials });
    }
  };
  await Promise.all(Array.from({ length: Math.max(1, threads) }, takeJobs));
  return tally;
}

/** Some tens of milliseconds. */
const ACTIONS_IN_A_JOB = 40_000;

/** With blocks of one trial, trial n has the same dice in every query of a seed, whatever the trials before it rolled. */
export async function sampleShares(
  shares: readonly Share[],
  runner: Runner | undefined,
  pause: (progress: Progress) => Promise<void>,
): Promise<Tally[]> {
  const tallies = shares.map(({ query, from }) => new Tally(query.trials - from));
  function* jobs(): Generator<[Job, Tally]> {
    for (const [at, { query, from, actions }] of shares.entries()) {
      const most = Math.ceil(ACTIONS_IN_A_JOB / actions);
      for (let firstBlock = from; firstBlock < query.trials; firstBlock += most) {
        const blocks = Math.min(most, query.trials - firstBlock);
        yield [{ query, blockSize: 1, firstBlock, blocks }, tallies[at] as Tally];
      }
    }
  }
  const [queue, total] = [jobs(), tallies.reduce((sum, { trials }) => sum + trials, 0)];
  let done = 0;
  const takeJobs = async (): Promise<void> => {
    for (const [job, tally] of queue) {
      tally.merge(await (runner ? runner.run(job) : playHere(job)));
      done += job.blocks;
      await pause({ done, total });
    }
  };
  await Promise.all(Array.from({ length: Math.max(1, runner?.threads ?? 1) }, takeJobs));
  return tallies;
}

const playHere = async (job: Job): Promise<Counts> => play(await trialOf(job.query), job);
