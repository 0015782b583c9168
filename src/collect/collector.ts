import type { Project } from '../io/project';
import type { Endpoint } from '../mcp/http/endpoint';
import type { Session } from '../mcp/session';
import type { Facts, Measured } from '../model/facts';
import type { Options } from '../model/options';
import type { Bench } from './release/bench';

export interface Context {
  options: Options;
  /** The live server. Only for collectors that need `handshake`. */
  session: () => Session;
  /** Present where that server is at a URL. */
  endpoint?: Endpoint;
  /** Nothing where only a server is audited. */
  project: () => Promise<Project | undefined>;
  /** Where packages are looked up, installed and tried. */
  bench: () => Promise<Bench>;
  /** Does the work that is ready and needs no server. For a collector that would only wait. */
  meanwhile?: () => Promise<void>;
}

export interface Collector<K extends keyof Facts = keyof Facts, N extends keyof Facts = keyof Facts> {
  fact: K;
  /** Without these it does not run, and takes on their state. It also inherits their gaps. */
  needs: readonly N[];
  /** Collected first, and used if they could be measured. */
  wants?: readonly (keyof Facts)[];
  /** What to tell a person who is waiting. */
  step?: string;
  collect(
    facts: Pick<Facts, NoInfer<N>> & Partial<Facts>,
    context: Context,
  ): Measured<Facts[NoInfer<K>]> | Promise<Measured<Facts[NoInfer<K>]>>;
}

export const defineCollector = <K extends keyof Facts, N extends keyof Facts = never>(
  collector: Collector<K, N>,
): Collector<K, N> => collector;
