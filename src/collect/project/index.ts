// The collectors of the project's facts. Each loads its parsers only when it runs.

import { type Project, Unreadable } from '../../io/project';
import { type Facts, type Measured, measured, skipped, unmeasured } from '../../model/facts';
import { type Collector, type Context, defineCollector } from '../collector';

const NO_PROJECT = 'Only a server was audited. Add --dir to audit its project too.';

/** `facts` has the server's only if it runs anyway. */
export const ofProject = <K extends keyof Facts>(
  fact: K,
  step: string,
  collect: (project: Project, facts: Partial<Facts>, context: Context) => Promise<Measured<Facts[K]>>,
): Collector<K, never> =>
  defineCollector({
    fact,
    step,
    needs: [],
    async collect(facts, context) {
      try {
        const project = await context.project();
        // A published package is not the checkout, and says nothing about it.
        const known = context.options.release?.isServer ? {} : facts;
        return project ? await collect(project, known, context) : skipped(NO_PROJECT);
      } catch (error) {
        if (error instanceof Unreadable) return unmeasured(error.message);
        throw error;
      }
    },
  });

const revisionClaims = defineCollector({
  fact: 'revisionClaims',
  needs: [],
  wants: ['spoken'],
  async collect({ spoken }, context) {
    const gaps: string[] = [];
    const project = await context.project().catch(() => undefined);
    if (!spoken && !project) return skipped('There is neither a running server nor a project.');
    return measured(
      { wire: spoken?.revisions, project: project && (await (await import('./revisions')).revisionsIn(project, gaps)) },
      gaps,
    );
  },
});

export const PROJECT_COLLECTORS: readonly Collector[] = [
  revisionClaims,
  ofProject('versions', 'Comparing versions', async (project, { handshake }) =>
    (await import('./versions')).versionClaims(project, handshake),
  ),
  ofProject('locks', 'Reading lockfiles', async (project) => (await import('./locks')).lockProblems(project)),
  ofProject('lockChecks', 'Asking whether the lock is stale', async (project) =>
    (await import('./locks')).lockChecks(project),
  ),
  ofProject('docClaims', 'Reading the documents', async (project, { tools }) =>
    (await import('./doc-claims')).docClaims(project, tools),
  ),
  ofProject('translations', 'Comparing translations', async (project) =>
    (await import('./translations')).translations(project),
  ),
  ofProject('translationLag', 'Comparing translations', async (project) =>
    (await import('./translations')).translationLag(project),
  ),
  ofProject('liveSchedule', 'Reading the workflows', async (project, _, { options }) =>
    (await import('./live-schedule')).liveSchedule(project, options.now),
  ),
  ofProject('ownChecks', "Running the project's own checks", async (project, _, { options }) =>
    options.ownChecks.length > 0
      ? (await import('./own-checks')).runOwnChecks(project, options)
      : skipped('The settings declare no own-checks.'),
  ),
];
