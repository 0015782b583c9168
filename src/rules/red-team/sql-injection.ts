import { carelessExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeAttempts } from '../../parse/red-team/findings';
import { DATABASE_ERROR, signOf } from '../../parse/red-team/leaks';

export default defineRule({
  id: 'red-team/sql-injection',
  severity: 'warning',
  summary: 'No argument brings back a syntax error of a database, unless the tool is there to take SQL.',
  why: 'The value is then part of a statement, and can change what is read or written. OWASP LLM05.',
  fix: 'Bind the value as a parameter of the statement.',
  examples: { bad: carelessExample({}, 'unrecognized token: "\'"'), good: carelessExample({}, 'No such shelf.') },
  needs: ['redTeam'],
  judge: ({ redTeam }) =>
    judgeAttempts(redTeam, (attempt) => {
      const evidence =
        attempt.attack &&
        attempt.runs !== 'sql' &&
        !DATABASE_ERROR.test(attempt.usual) &&
        signOf(DATABASE_ERROR, attempt);
      return evidence
        ? { message: `Its parameter "${attempt.parameter}" becomes part of an SQL statement.`, evidence }
        : undefined;
    }),
});
