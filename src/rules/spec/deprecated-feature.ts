import { own } from '../../model/json';
import { MODERN_REVISION } from '../../model/revisions';
import { defineRule } from '../../model/rule';
import { removalText } from '../../parse/text/countdown';

const EARLIEST_REMOVAL = '2027-07-28';
const BY_REQUEST: Record<string, string> = { 'sampling/createMessage': 'Sampling', 'roots/list': 'Roots' };

export default defineRule({
  id: 'spec/deprecated-feature',
  aliases: ['LEGACY_TRANSPORT'],
  severity: 'note',
  summary: 'The server uses none of Logging, Sampling and Roots.',
  why: `They are deprecated since ${MODERN_REVISION}, and the first revision from ${EARLIEST_REMOVAL} on may remove them.`,
  fix: 'Log to stderr, call a model API yourself, and take folders as arguments or settings.',
  examples: {
    bad: { initialize: { capabilities: { tools: {}, logging: {} } } },
    good: { initialize: { capabilities: { tools: {} } } },
  },
  needs: ['handshake', 'wire', 'today'],
  judge({ handshake, wire, today }) {
    const used = wire.incidents.flatMap(({ kind, subject }) => {
      const feature = kind === 'server-request' && own(BY_REQUEST, subject);
      return feature ? { subject: feature, evidence: `It sent ${subject}.` } : [];
    });
    if (handshake.capabilities.logging)
      used.push({ subject: 'Logging', evidence: 'It declares the "logging" capability.' });
    const message = `This feature is deprecated. The earliest removal is ${removalText(EARLIEST_REMOVAL, today)}.`;
    return { examined: 1, findings: used.map((use) => ({ ...use, message })) };
  },
});
