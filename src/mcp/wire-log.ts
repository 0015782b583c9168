import { LIMITS } from '../model/limits';
import type { Crash, Incident, IncidentKind } from '../model/wire';
import { opening } from '../parse/text/wording';

/** What was seen on all connections to one server. It stays small, whatever the server sends. */
export class WireLog {
  messages = 0;
  readonly crashes: Crash[] = [];
  private readonly byKind = new Map<IncidentKind, Map<string, Incident>>();

  record(kind: IncidentKind, subject: string, detail: string, sample: string): void {
    const seen = this.byKind.get(kind) ?? new Map<string, Incident>();
    this.byKind.set(kind, seen);
    const key = `${subject} ${detail}`;
    const earlier = seen.get(key);
    if (earlier) earlier.count++;
    else if (seen.size < LIMITS.incidentsPerKind) {
      seen.set(key, { kind, subject, detail, sample: opening(sample), count: 1 });
    }
  }

  /** The crashes from number `first` on have been traced to a request, whose rule reports them. */
  explainCrashes(first: number): void {
    for (const crash of this.crashes.slice(first)) crash.explained = true;
  }

  get incidents(): Incident[] {
    return [...this.byKind.values()].flatMap((seen) => [...seen.values()]);
  }
}
