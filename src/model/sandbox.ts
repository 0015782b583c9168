import type { StdioTarget } from './options';

export const SANDBOXES = ['bubblewrap', 'docker'] as const;

export interface SandboxSettings {
  hasNetwork: boolean;
  /** What it may read, beyond what its command leads to. */
  readable: string[];
  image?: string;
}

/** The command that runs in place of a program's own. */
export interface Wrapped {
  command: string;
  args: string[];
  /** For the wrapper itself. */
  env?: Record<string, string>;
  /** Ends what would outlive the wrapper. */
  cleanup?: string[];
}

/** What stands between the audited code and this machine. */
export interface Sandbox {
  name: (typeof SANDBOXES)[number] | 'launcher';
  /** A program in it can reach what listens on our loopback. Of a launcher, that is not known. */
  sharesLoopback: boolean;
  /** `writable` is a folder of the audit's own that the program is to share. */
  confine(target: StdioTarget, writable?: string): StdioTarget;
}

export const SANDBOX_OPTIONS = ['sandbox', 'sandbox-network', 'sandbox-read', 'sandbox-image', 'launcher'];
