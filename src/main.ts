import { runCli } from './cli/run';

export const cli = (): Promise<void> => runCli(process.argv.slice(2));
export const action = async (): Promise<void> => (await import('./action/run')).runAction();
