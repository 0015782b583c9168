import { type Facts, measured, type ModelText } from '../model/facts';
import { credentialsIn, isPlaceholder, looksRandom } from '../parse/text/secrets';
import { defineCollector } from './collector';

/** The default of a parameter, or a field of a result, that is named as a credential. */
const NAMED_AS_ONE =
  /(?:api[_-]?key|secret|passw(?:or)?d|(?:access|auth|api|refresh|bearer)[_-]?token|\/token|private[_-]?key)\/(?:default|const)$/i;

export const credentials = defineCollector({
  fact: 'credentials',
  needs: ['definitionTexts', 'secrets', 'tuning'],
  wants: ['resultTexts'],
  collect({ definitionTexts, resultTexts, secrets, tuning }) {
    const passedOn = secrets.filter(
      ({ credential, value }) => credential && value.length >= 8 && !isPlaceholder(value),
    );
    const search = (place: ModelText, inResult: boolean): Facts['credentials'] => {
      const { text, pointer } = place;
      const known = credentialsIn(text, tuning.patterns.secret).filter(
        ({ value, isLoose, isCustom }) =>
          isCustom ?? (!isPlaceholder(value) && (!isLoose || (!inResult && looksRandom(value)))),
      );
      const echoed = passedOn.filter(
        ({ value }) => text.includes(value) && !known.some((each) => each.value === value),
      );
      const isDefault =
        known.length + echoed.length === 0 &&
        NAMED_AS_ONE.test(pointer) &&
        /^\S{12,}$/.test(text) &&
        looksRandom(text) &&
        !isPlaceholder(text);
      return [
        ...known,
        ...echoed.map(({ name, value }) => ({ kind: `value of ${name}`, value })),
        ...(isDefault ? [{ kind: 'default credential', value: text }] : []),
      ].map(({ kind, value }) => ({ kind, value, place, inResult }));
    };
    return measured([
      ...definitionTexts.texts.flatMap((text) => search(text, false)),
      ...(resultTexts?.texts ?? []).flatMap((text) => search(text, true)),
    ]);
  },
});
