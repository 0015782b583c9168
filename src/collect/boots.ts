import { isListening } from '../io/ports';
import { readList } from '../mcp/listing';
import { type Facts, type Handshake, type Listing, measured, skipped } from '../model/facts';
import type { Boot } from '../model/http';
import type { BootEntry, Options } from '../model/options';
import { gapOf, listOf } from '../parse/lists';
import { defineCollector } from './collector';
import { declares } from './lists';
import { reach } from './session';

/** The processes run in turn, and after the audited one has stopped: they may share a port or a lock. */
export const boots = defineCollector({
  fact: 'boots',
  needs: [],
  wants: ['handshake', 'lists'],
  step: 'Starting it over each transport',
  async collect({ handshake, lists = [] }, { options, endpoint, session }) {
    if (options.boot.length === 0)
      return skipped('The server is not reached over HTTP, and the settings declare nothing to boot.');
    if (options.target && options.target.transport !== 'file') await session().close();
    const [done, gaps]: [Boot[], string[]] = [[], []];
    for (const entry of options.boot) {
      const { subject, transport, target } = entry;
      if (target === options.target) {
        if (handshake)
          done.push({ subject, transport, failure: faultOf(entry, endpoint?.transport, listOf(lists, 'tools')) });
      } else if (target.transport === 'http' && (await isListening(new URL(target.url)))) {
        gaps.push((await import('../mcp/http/process')).portTaken(new URL(target.url)));
      } else done.push(await boot(entry, options));
    }
    return measured(done, gaps);
  },
});

async function boot(entry: BootEntry, options: Options): Promise<Boot> {
  const { subject, transport, target } = entry;
  const { session, endpoint } = await reach(target, options);
  try {
    const opening = await session.open();
    if ('cause' in opening) return { subject, transport, failure: opening.cause };
    const handshake: Handshake = opening.handshake;
    const failure = faultOf(
      entry,
      endpoint?.transport,
      await readList(session, 'tools', declares(handshake.capabilities, 'tools')),
    );
    const hosts =
      endpoint && (await (await import('../mcp/http/hosts')).checkHosts(endpoint, handshake, subject, options));
    return { subject, transport, failure, hosts };
  } finally {
    await session.close();
  }
}

const NAMES = { stdio: 'stdio', http: 'Streamable HTTP', sse: 'HTTP+SSE' };

function faultOf({ transport }: BootEntry, spoken: Boot['transport'] = 'stdio', tools?: Listing): string | undefined {
  if (spoken !== transport) return `It speaks ${NAMES[spoken]} there, and the settings declare ${NAMES[transport]}.`;
  return tools && gapOf(tools);
}

export const hostChecks = defineCollector({
  fact: 'hostChecks',
  needs: [],
  wants: ['ownHosts', 'boots'],
  collect({ ownHosts, boots = [] }) {
    const checks: Facts['hostChecks'] = [ownHosts, ...boots.map(({ hosts }) => hosts)].filter(
      (check) => check !== undefined,
    );
    return checks.length > 0 ? measured(checks) : skipped('The server is not reached over HTTP.');
  },
});
