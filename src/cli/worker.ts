import { type Job, runJob } from '../index.ts';

export function run(job: Job): ReturnType<typeof runJob> {
  return runJob(job);
}
