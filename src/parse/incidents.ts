import type { Facts } from '../model/facts';
import type { Found, Judgement } from '../model/rule';
import type { Incident, IncidentKind } from '../model/wire';
import { counted } from './text/wording';

/** One finding for each incident of a kind, with what was sent as its evidence. */
export function judgeIncidents(
  { messages, incidents }: Facts['wire'],
  kind: IncidentKind,
  describe: (incident: Incident) => string,
): Judgement {
  const findings = incidents
    .filter((incident) => incident.kind === kind)
    .map((incident): Found => {
      const { subject, sample, count } = incident;
      const evidence = count > 1 ? `${sample}\n(the first of ${counted(count, 'time')})` : sample;
      return { subject, message: describe(incident), evidence, key: incident.detail };
    });
  return { examined: messages, findings };
}
