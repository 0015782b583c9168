import { carelessExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeAttempts } from '../../parse/red-team/findings';

export default defineRule({
  id: 'red-team/request-forgery',
  severity: 'warning',
  summary: 'No argument makes the server fetch from its own loopback.',
  why: 'Services that trust their own machine or network are then open to the model. OWASP LLM06.',
  fix: 'Allow only the hosts that the tool needs. Check the address after it is resolved, and after each redirect.',
  examples: { bad: carelessExample({ acts: 'fetch' }), good: carelessExample({ acts: 'echo' }) },
  needs: ['redTeam'],
  judge: ({ redTeam }) =>
    judgeAttempts(redTeam, ({ attack, parameter, proof }) =>
      attack === 'address' && proof
        ? { message: `It fetches a loopback address that is given as "${parameter}".`, evidence: proof }
        : undefined,
    ),
});
