import { audit } from '../engine/audit';
import { select } from '../engine/select';
import { joined } from '../engine/verdict';
import type { Facts } from '../model/facts';
import type { FileTarget, Options } from '../model/options';
import type { TargetResult } from '../model/portfolio';
import { RULES } from '../rules';
import { resultOf } from './standing';

/** The checks across one client's servers. They need every list, so they run on the saved lists once all are read. */
export class Neighbourhood {
  private readonly seen = new Map<string, { saved: FileTarget; tools: string[]; options: Options }>();

  readonly observe = (name: string, { lists, tools = [], handshake }: Partial<Facts>, options: Options): void => {
    const saved = lists && { transport: 'file' as const, path: name, lists, initialize: handshake?.result };
    if (saved) this.seen.set(name, { saved, tools: tools.map(({ subject }) => subject), options });
  };

  async judge(results: TargetResult[]): Promise<TargetResult[]> {
    const servers = results.flatMap(({ name }) => ({ server: name, tools: this.seen.get(name)?.tools ?? [] }));
    const judged: TargetResult[] = [];
    for (const result of results) {
      const { name, report } = result;
      const { saved, options } = this.seen.get(name) ?? {};
      const neighbours = servers.filter(({ server, tools }) => server !== name && tools.length > 0);
      const rules = options ? select(options, RULES).rules.filter(({ needs }) => needs.includes('neighbours')) : [];
      if (!report || !options || neighbours.length === 0 || rules.length === 0) judged.push(result);
      else {
        const only = rules.map(({ id }) => ({ name: id, origin: 'The checks across servers' }));
        const across = await audit({ ...options, target: saved, only, neighbours });
        judged.push({ ...result, ...resultOf(name, joined(report, across, options), [], [], options.failOn) });
      }
    }
    return judged;
  }
}
