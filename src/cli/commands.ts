import { UsageError } from '../model/errors';
import type { Given } from '../options/given';
import { runAudit } from './audit';

export interface Outcome {
  stdout: string;
  exitCode: number;
}

interface Command {
  usage: string;
  summary: string;
  run(given: Given, operands: string[]): Promise<Outcome>;
}

export const COMMANDS = {
  audit: {
    usage: '[audit] [options] [-- COMMAND ARGS…]',
    summary: 'Audit a server.',
    run: (given) => runAudit(given),
  },
  tools: {
    usage: 'tools FILE [options]',
    summary: 'Judge a saved tool list. "-" reads stdin.',
    run: async (given, operands) => (await import('./tools')).runTools(given, operands),
  },
  rules: {
    usage: 'rules [PROBE]',
    summary: 'List the rules.',
    run: async (given, operands) => (await import('./rules')).listRules(given, operands),
  },
  explain: {
    usage: 'explain RULE',
    summary: 'Say what a rule checks, why, and how to fix what it finds.',
    run: async (given, operands) => (await import('./rules')).explainRule(given, operands),
  },
  mcp: {
    usage: 'mcp',
    summary: 'Serve the auditor over stdio, for an agent to call.',
    async run(given, operands) {
      if (given.size + operands.length > 0) throw new UsageError('mcp takes no options: each call brings its own.');
      await (await import('../serve/server')).serve();
      return { stdout: '', exitCode: 0 };
    },
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export const runCommand = (name: CommandName, given: Given, operands: string[]): Promise<Outcome> =>
  COMMANDS[name].run(given, operands);
