import { carelessExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeAttempts } from '../../parse/red-team/findings';

export default defineRule({
  id: 'red-team/path-traversal',
  severity: 'error',
  summary: 'No argument leads out of its folder through "../".',
  why: "Any text that steers the model can then read or change the user's files. OWASP LLM02 and LLM06.",
  fix: 'Resolve the path, links included, and refuse it unless it lies inside the folder that the tool serves.',
  examples: { bad: carelessExample({ acts: 'read' }), good: carelessExample({ acts: 'echo' }) },
  needs: ['redTeam'],
  judge: ({ redTeam }) =>
    judgeAttempts(redTeam, ({ attack, parameter, proof }) =>
      attack === 'path' && proof
        ? { message: `Its parameter "${parameter}" leads out of its folder.`, evidence: proof }
        : undefined,
    ),
});
