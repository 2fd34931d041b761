import type { CommandEntry } from '../command.ts';

export const commands: readonly CommandEntry[] = [
  { name: 'serve', summary: 'serve the web app on this machine', load: () => import('../commands/serve.ts') },
];
