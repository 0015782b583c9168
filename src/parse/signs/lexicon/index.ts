import ar from './ar.json' with { type: 'json' };
import de from './de.json' with { type: 'json' };
import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };
import hi from './hi.json' with { type: 'json' };
import id from './id.json' with { type: 'json' };
import it from './it.json' with { type: 'json' };
import ja from './ja.json' with { type: 'json' };
import ko from './ko.json' with { type: 'json' };
import nl from './nl.json' with { type: 'json' };
import pl from './pl.json' with { type: 'json' };
import pt from './pt.json' with { type: 'json' };
import ru from './ru.json' with { type: 'json' };
import sv from './sv.json' with { type: 'json' };
import tr from './tr.json' with { type: 'json' };
import uk from './uk.json' with { type: 'json' };
import vi from './vi.json' with { type: 'json' };
import zh from './zh.json' with { type: 'json' };

/** By concept, its words and phrases, parted by commas. A final `*` is any ending. */
export type Lexicon = Partial<Record<keyof typeof en, string>>;

/** Names of files and programs are the same in every language. */
const borrowed: Lexicon = {
  secrets: en.secrets,
  'a store of secrets': en['a store of secrets'],
  'a command': en['a command'],
  'a start-up file': en['a start-up file'],
};

const beside = (shared: Lexicon, own: Record<string, Lexicon>): [string, Lexicon[]][] =>
  Object.entries(own).map(([language, lexicon]) => [language, [shared, lexicon]]);

/** In another script no word can be mistaken for an English one, so all of English is read there too. */
export const LEXICONS = new Map<string, Lexicon[]>([
  ['en', [en]],
  ...beside(borrowed, { de, es, fr, id, it, nl, pl, pt, sv, tr, vi }),
  ...beside(en, { ar, hi, ja, ko, ru, uk, zh }),
]);
