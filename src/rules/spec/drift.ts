import { isModern, NEWEST_LEGACY_REVISION } from '../../model/revisions';
import { defineRule, type Found } from '../../model/rule';
import { listed } from '../../parse/text/wording';

const settings = { 'spec-version': '2025-11-25' };

export default defineRule({
  id: 'spec/drift',
  aliases: ['SPEC_DRIFT'],
  severity: 'warning',
  summary:
    'The revision that spec-version declares, and the one in the source, is one that the server speaks, or failing a server, its installed SDK.',
  why: 'The SDK that is installed decides what is spoken, whatever a constant or the documentation promises.',
  fix: 'Update the SDK, or correct the revision.',
  examples: {
    bad: { settings, initialize: { protocolVersion: '2025-03-26' } },
    good: { settings, initialize: { protocolVersion: '2025-11-25' } },
  },
  needs: ['revisionClaims', 'tuning'],
  judge({ revisionClaims: { wire, project }, tuning: { specVersion } }) {
    const { literals = [], sdk } = project ?? {};
    // An SDK of the modern era speaks the legacy one too.
    const bySdk = sdk && (isModern(sdk.revision) ? [NEWEST_LEGACY_REVISION, sdk.revision] : [sdk.revision]);
    const spoken = wire ?? bySdk ?? (specVersion && literals.length > 0 ? [specVersion] : undefined);
    if (!spoken) return { examined: 0, findings: [] };
    const [literal] = literals;
    const evidence = [
      specVersion && `spec-version: ${specVersion}`,
      literal && `The source: ${listed([...new Set(literals.map(({ revision }) => revision))])}`,
      sdk && `The installed SDK, ${sdk.name}: up to ${sdk.revision}`,
      wire && `The wire, offered the newest of each era: ${listed(wire) || 'none'}`,
    ]
      .filter(Boolean)
      .join('\n');
    const truth = `${wire ? 'the server agrees to' : sdk ? 'its SDK speaks' : 'the settings declare'} ${listed(spoken) || 'no revision'}`;
    const findings: Found[] = [];
    if (specVersion && !spoken.includes(specVersion))
      findings.push({ subject: 'spec-version', message: `${specVersion} is declared, and ${truth}.`, evidence });
    if (literal && !literals.some(({ revision }) => spoken.includes(revision))) {
      findings.push({
        subject: literal.file,
        file: literal.file,
        line: literal.line,
        message: `The source names ${literal.revision}, and ${truth}.`,
        evidence,
      });
    }
    return { examined: literals.length + (specVersion ? 1 : 0), findings };
  },
});
