import { repositoryOf } from '../../io/github-place';
import { skipped } from '../../model/facts';
import { type Collector, defineCollector } from '../collector';
import { ofProject } from '../project';

/** The collectors of pin-drift and pr-health. GitHub's client loads only when it is asked something. */
export const GITHUB_COLLECTORS: readonly Collector[] = [
  ofProject('pins', 'Reading the pins', async (project, _, { options }) =>
    (await import('./pins')).pinsIn(project, options.pins),
  ),
  defineCollector({
    fact: 'pinStates',
    needs: ['pins'],
    step: 'Asking GitHub about the pins',
    collect: async ({ pins }) => (await import('./pin-states')).pinStates(pins.found),
  }),
  ofProject('pullRequests', 'Asking GitHub about the pull requests', async ({ root }, _, { options }) => {
    const place = await repositoryOf(root);
    if (!place) return skipped('The project has no remote on GitHub.');
    return (await import('./pull-requests')).pullRequests(place, options.now);
  }),
];
