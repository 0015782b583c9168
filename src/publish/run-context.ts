import { readKept } from '../io/files';
import { serverUrl } from '../io/github-place';
import { type JsonObject, objectOf, textOf } from '../model/json';
import { jsonIn } from '../parse/stored';

/** What GitHub Actions says of this run. Outside it, all is empty. */
export interface RunContext {
  event: string;
  workflow: string;
  runUrl?: string;
  pullRequest?: number;
  /** It comes from a fork or from Dependabot, and so has a token that cannot write. */
  isOutsiders: boolean;
  /** Those of a run that someone started. */
  inputs: JsonObject;
}

export function runContext(): RunContext {
  const {
    GITHUB_EVENT_PATH: path,
    GITHUB_EVENT_NAME: event = '',
    GITHUB_REPOSITORY: name,
    GITHUB_RUN_ID: id,
  } = process.env;
  const payload = objectOf(path && jsonIn(readKept(path), path));
  const { number, head, base, user } = objectOf(payload.pull_request);
  const [from, into] = [head, base].map((side) => objectOf(objectOf(side).repo));
  const isFork = from?.full_name ? from.full_name !== (into?.full_name ?? name) : from?.fork !== false;
  return {
    event,
    workflow: process.env.GITHUB_WORKFLOW || 'the canary',
    runUrl: name && id ? `${serverUrl()}/${name}/actions/runs/${id}` : undefined,
    pullRequest: typeof number === 'number' ? number : undefined,
    isOutsiders: head !== undefined && (isFork || textOf(objectOf(user).login) === 'dependabot[bot]'),
    inputs: objectOf(payload.inputs),
  };
}
