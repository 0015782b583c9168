import { UsageError } from '../model/errors';
import type { Outcome } from '../model/outcome';
import { SANDBOX_OPTIONS } from '../model/sandbox';
import { clientConfigOf } from '../options/config-kind';
import type { Given } from '../options/given';
import { runAudit } from './audit';
import { showProgress, wantsColour } from './terminal';

interface Command {
  usage: string;
  summary: string;
  run(given: Given, operands: string[]): Promise<Outcome>;
}

/** One that the action has too. */
const shared = (name: string, operands: string, summary: string): Command => ({
  usage: `${name} ${operands}`,
  summary,
  run: async (given, words) =>
    (await import('../commands')).run(name, {
      given,
      operands: words,
      progress: showProgress,
      inColour: wantsColour(),
    }),
});

const COMMANDS_OF_MANY = {
  portfolio: shared('portfolio', 'FILE [options]', 'Audit every target of a manifest.'),
  merge: shared('merge', 'FILE… [options]', 'Join the reports of shards into one.'),
};

export const COMMANDS = {
  audit: {
    usage: '[audit] [options] [-- COMMAND ARGS…]',
    summary: 'Audit a project, a server, or both.',
    run(given) {
      const config = clientConfigOf(given);
      return config ? COMMANDS_OF_MANY.portfolio.run(given, [config]) : runAudit(given);
    },
  },
  tools: {
    usage: 'tools FILE [options]',
    summary: 'Judge a saved tool list. "-" reads stdin.',
    run: async (given, operands) => (await import('./tools')).runTools(given, operands),
  },
  init: shared('init', '[options]', 'Set a repository up: settings, workflows and the line for a badge.'),
  snapshot: shared('snapshot', '[options]', "Save the server's surface, for later audits to compare."),
  baseline: shared('baseline', '[options]', "Accept today's findings, so that only new ones fail."),
  fix: shared('fix', '[options]', 'Show or write the mechanical repairs, and a brief for each other finding.'),
  propose: shared('propose', 'BEFORE AFTER', 'Open a pull request with the repairs that two reports bear out.'),
  graded: shared('graded', '[options]', 'Have promptfoo judge the server, with a model or without. No score.'),
  ...COMMANDS_OF_MANY,
  report: shared('report', 'FILE [options]', 'Render a saved JSON report in another format.'),
  publish: shared('publish', 'FILE [options]', 'Send a saved report on: comment, issues, badge, Telegram.'),
  intake: shared('intake', '[options]', 'Answer the Telegram commands that are waiting.'),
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
    usage: 'mcp [--sandbox …]',
    summary: 'Serve the auditor over stdio, for an agent to call.',
    async run(given, operands) {
      if (operands.length > 0 || [...given.keys()].some((name) => !SANDBOX_OPTIONS.includes(name)))
        throw new UsageError('mcp takes no options but those of a sandbox: each call brings its own.');
      await (await import('../serve/server')).serve(given);
      return { stdout: '', exitCode: 0 };
    },
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export const runCommand = (name: CommandName, given: Given, operands: string[]): Promise<Outcome> =>
  COMMANDS[name].run(given, operands);
