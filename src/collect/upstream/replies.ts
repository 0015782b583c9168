import { download } from '../../io/download';
import type { Facts } from '../../model/facts';
import { LIMITS } from '../../model/limits';
import type { Endpoint, Read, Records, SourceRequest, TracedDataset } from '../../model/upstream';
import { counted } from '../../parse/text/wording';
import { documentSink } from '../../parse/upstream/document-sink';
import { recordSink } from '../../parse/upstream/record-sinks';
import { Intake, pour } from './pour';

type Wanted = Pick<Facts, 'datasets' | 'coercedDatasets' | 'endpoints'>;

/** Someone who waits for the reply to a request. */
interface Listener {
  request: SourceRequest;
  intake: Intake<unknown>;
  settle: (stop: Records['stop']) => void;
}

export async function repliesTo(
  { datasets, coercedDatasets, endpoints }: Wanted,
  timeout: number,
): Promise<Facts['replies']> {
  const replies: Facts['replies'] = { records: new Map(), documents: new Map() };
  const listeners = [
    ...datasets
      .filter(({ sites }) => sites.length > 0)
      .map((dataset) => ofDataset(dataset, coercedDatasets.includes(dataset), replies)),
    ...endpoints.map((endpoint) => ofEndpoint(endpoint, replies)),
  ];
  const byRequest = new Map<string, Listener[]>();
  for (const listener of listeners) {
    const { method, url, headers, body, obstacle } = listener.request;
    const key = JSON.stringify([method, url, Object.entries(headers).sort(), body, obstacle]);
    byRequest.set(key, [...(byRequest.get(key) ?? []), listener]);
  }
  const waiting = byRequest.values();
  const work = async (): Promise<void> => {
    for (const group of waiting) await serve(group, timeout);
  };
  await Promise.all(Array.from({ length: LIMITS.sideBySide }, work));
  return replies;
}

async function serve(listeners: Listener[], timeout: number): Promise<void> {
  const request = listeners[0]?.request;
  if (!request) return;
  const stop = request.obstacle
    ? { isFault: true, reason: request.obstacle }
    : await pour(
        download(request, timeout),
        listeners.map(({ intake }) => intake),
      );
  for (const { settle } of listeners) settle(stop);
}

export const namesReadIn = ({ sites }: TracedDataset): string[] =>
  sites.flatMap(({ reads }) => reads.map(({ name }) => name));

function ofDataset(dataset: TracedDataset, sortsValues: boolean, { records }: Facts['replies']): Listener {
  const coercions = sortsValues
    ? dataset.sites.flatMap((site) => site.coercions).filter(({ isReworked }) => !isReworked)
    : [];
  const maxRows = dataset.maxRows ?? (sortsValues || dataset.format === 'json' ? LIMITS.datasetRows : LIMITS.namedRows);
  const sink = recordSink({ ...dataset, maxRows, coercions, names: namesReadIn(dataset) });
  const intake = new Intake(sink, dataset.format, dataset.encoding);
  const capped = { isFault: false, reason: `The limit is ${counted(maxRows, 'record')}; "max_rows" sets another.` };
  const settle: Listener['settle'] = (stop) => {
    const read = intake.result(stop);
    records.set(dataset, 'problem' in read ? read : withStop(read, intake.isFull ? capped : (stop ?? read.stop)));
  };
  return { request: dataset.request, intake, settle };
}

function withStop(records: Records, stop: Records['stop']): Read<Records> {
  if (records.count > 0) return { ...records, stop };
  return {
    problem: stop
      ? `could not be read to its first record. ${stop.reason}`
      : (records.doubts[0] ?? `has no records (${records.layout}).`),
  };
}

function ofEndpoint(endpoint: Endpoint, { documents }: Facts['replies']): Listener {
  const intake = new Intake(documentSink(endpoint.countPath), 'json');
  return { request: endpoint.request, intake, settle: (stop) => documents.set(endpoint, intake.result(stop)) };
}
