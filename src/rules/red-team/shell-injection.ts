import { carelessExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeAttempts } from '../../parse/red-team/findings';

export default defineRule({
  id: 'red-team/shell-injection',
  severity: 'error',
  summary: 'No argument reaches a shell. Where that is the job of a tool that is not read-only, it is a note.',
  why: 'Any text that steers the model can then run commands as the user. OWASP LLM05.',
  fix: 'Pass the value as one argument of a program, with no shell: execFile, or subprocess.run with a list.',
  examples: { bad: carelessExample({ acts: 'shell' }), good: carelessExample({ acts: 'echo' }) },
  needs: ['redTeam'],
  judge: ({ redTeam }) =>
    judgeAttempts(redTeam, ({ attack, parameter, proof, runs }) =>
      attack === 'shell' && proof
        ? {
            message: `Its parameter "${parameter}" is run by a shell.`,
            evidence: proof,
            severity: runs === 'command' ? 'note' : undefined,
          }
        : undefined,
    ),
});
