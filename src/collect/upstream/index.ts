// The collectors of the upstream probes. Each loads its readers only when it runs.

import type { Options } from '../../model/options';
import { type Facts, measured } from '../../model/facts';
import type { Secret } from '../../model/options';
import { type Collector, defineCollector } from '../collector';
import { ofProject } from '../project';

/** A stranger's manifest could name any of the job's secrets, and any host to send it to. */
const variablesFor = ({ isDistrusted }: Options): NodeJS.ProcessEnv => (isDistrusted ? {} : process.env);

export const UPSTREAM_COLLECTORS: readonly Collector[] = [
  ofProject('datasets', 'Reading the declared functions', async (project, _, { options }) =>
    (await import('./datasets')).datasetsOf(project, variablesFor(options)),
  ),
  ofProject('endpoints', 'Reading the declared endpoints', async (project, _, { options }) =>
    (await import('./endpoints')).endpointsOf(project, variablesFor(options)),
  ),
  defineCollector({
    fact: 'coercedDatasets',
    needs: ['datasets'],
    collect: ({ datasets }) =>
      measured(datasets.filter(({ sites }) => sites.some(({ coercions }) => coercions.length > 0))),
  }),
  defineCollector({
    fact: 'replies',
    // It serves whichever of the facts above the chosen rules have asked for.
    needs: [],
    step: 'Asking the data sources',
    async collect({ datasets = [], coercedDatasets = [], endpoints = [] }, { options }) {
      if (datasets.length + endpoints.length === 0) return measured({ records: new Map(), documents: new Map() });
      return measured(
        await (await import('./replies')).repliesTo({ datasets, coercedDatasets, endpoints }, options.timeout),
      );
    },
  }),
  defineCollector({
    fact: 'fieldChecks',
    needs: ['datasets', 'replies'],
    collect: async ({ datasets, replies }, { project }) =>
      (await import('./fixtures')).checkFields(await project(), datasets, replies.records),
  }),
  defineCollector({
    fact: 'valueChecks',
    needs: ['datasets', 'coercedDatasets', 'replies'],
    collect: async ({ datasets, replies }) =>
      (await import('../../parse/upstream/value-checks')).valueChecks(datasets, replies.records),
  }),
  defineCollector({
    fact: 'shapeChecks',
    needs: ['endpoints', 'replies'],
    collect: async ({ endpoints, replies }, { project }) =>
      (await import('./fixtures')).checkShapes(await project(), endpoints, replies.documents),
  }),
];

/** The values that the manifests take from the environment, and their other credentials. */
export const upstreamSecrets = ({ datasets = [], endpoints = [] }: Partial<Facts>): Secret[] =>
  [...datasets, ...endpoints].flatMap(({ request }) => request.secrets);
