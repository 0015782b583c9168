import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** Every process that we launch, and so each of its descendants, carries this variable with a value of its own. */
export const MARKER = 'MCP_STEWARD_LAUNCH';

/** Signals the process group that `pid` leads. */
export function signalGroup(pid: number, signal: NodeJS.Signals): void {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
  else send(-pid, signal);
}

/** Kills the group and, on Linux, the descendants that left it to become daemons. */
export function killTree(pid: number, mark: string): void {
  signalGroup(pid, 'SIGKILL');
  for (const stray of markedProcesses(pid, mark)) send(stray, 'SIGKILL');
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

function markedProcesses(leader: number, mark: string): number[] {
  if (process.platform !== 'linux') return [];
  const newest = Number(readProc('loadavg').split(' ')[4]);
  // Ids grow until they wrap around, so only those handed out since the launch can be descendants.
  const isYounger = (pid: number): boolean =>
    newest >= leader ? pid > leader && pid <= newest : pid > leader || pid <= newest;
  return (Number.isNaN(newest) ? [] : readdirSync('/proc'))
    .map(Number)
    .filter((pid) => isYounger(pid) && readProc(`${pid}/environ`).includes(`${MARKER}=${mark}\0`));
}

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'latin1');
  } catch {
    return '';
  }
}
