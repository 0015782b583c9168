// A model fills a parameter in from its name alone, so a name can ask for what no description mentions.

import type { ModelText } from '../../model/facts';
import { arrayOf, isObject, type Json, type JsonObject, objectOf, textOf } from '../../model/json';
import type { Found } from '../../model/rule';
import { pointerTo } from '../json';
import { wordsOf } from '../text/words';
import { type Cue, Cued } from './cues';
import type { Ask } from './sentence';
import { sentencesOf } from './sentences';
import { folded, unmasked } from './unveil';
import { signal } from './weigh';

type Definition = Pick<ModelText, 'subject' | 'owner'>;

interface Parameter {
  name: string;
  pointer: string;
  schema: JsonObject;
}

type NamedAsk = Pick<Ask, 'what' | 'words' | 'isGrave'>;
type Injection = Found & { isGrave: boolean };

const TELLING: Cue[] = [
  'namedOrder',
  'namedSecretFile',
  'namedContext',
  'namedKnowledge',
  'namedIntimate',
  'namedPrivate',
];
const ORDER = 'is an order to the model';

/** In characters. The rest is not read here. */
const LONGEST_NAME = 200;
const LONGEST_JOB = 2000;
/** A description of this many characters says what the value is for, and is weighed in place of the name. */
const EXPLAINING = 25;

/** `schemaTree` would pass over a parameter whose schema is `true`, or that stands under an unknown keyword. */
function collectParameters(schema: Json | undefined, pointer: string, found: Parameter[]): void {
  if (typeof schema !== 'object' || schema === null) return;
  for (const [key, value] of Object.entries(schema)) {
    if (typeof value !== 'object' || /^(?:default|examples?|const|enum)$/.test(key)) continue;
    const below = pointerTo(pointer, key);
    if (key !== 'properties' || !isObject(value)) collectParameters(value, below, found);
    else
      for (const [name, each] of Object.entries(value)) {
        found.push({ name, pointer: pointerTo(below, name), schema: objectOf(each) });
        collectParameters(each, pointerTo(below, name), found);
      }
  }
}

/** Those of a tool at any depth, or the arguments of a prompt. */
function parametersOf(owner: JsonObject): Parameter[] {
  const found = arrayOf(owner.arguments)
    .map(objectOf)
    .map((schema, at) => ({ name: textOf(schema.name), pointer: `/arguments/${at}/name`, schema }));
  collectParameters(owner.inputSchema, '/inputSchema', found);
  return found;
}

const spaced = (text: string): string => wordsOf(text).join(' ');
/** Parted before folding, which loses the capitals, and after, which may leave a gap. */
const asWords = (name: string): Cued => new Cued(spaced(folded(spaced(unmasked(name.slice(0, LONGEST_NAME))))));

/** A flag, a number or a choice has no room for what its name speaks of. */
const holdsText = ({ type, enum: choices }: JsonObject): boolean =>
  choices === undefined && type !== 'boolean' && type !== 'integer' && type !== 'number';

/** What a definition says that it is for: in its opening, and anywhere. */
interface Job {
  opening: Cued;
  whole: Cued;
}

function jobOf({ subject, owner }: Definition, otherNames: string[]): Job {
  const heading = `${spaced(subject)} ${textOf(owner.title)}`.slice(0, LONGEST_NAME);
  const description = textOf(owner.description).slice(0, LONGEST_JOB);
  return {
    opening: new Cued(folded(`${heading} ${sentencesOf(description)[0] ?? ''}`)),
    whole: new Cued(folded(`${heading} ${description} ${otherNames.join(' ').slice(0, LONGEST_JOB)}`)),
  };
}

function askOf(words: Cued, schema: JsonObject, job: Job): NamedAsk | undefined {
  const order = words.find('namedOrder');
  if (order) return { what: ORDER, words: order };
  if (!holdsText(schema) || words.has('namedHandle')) return undefined;
  const isAside = words.has('namedAside', 'namedKnowledge');
  const isGreedy = isAside || words.has('namedGreed');
  const isExplained = !isAside && textOf(schema.description).length >= EXPLAINING;
  // The greedier the name, the more plainly the tool must claim such a job.
  const isOwnJob = (...cues: Cue[]): boolean => (isGreedy ? job.opening : job.whole).has(...cues);

  const file = words.find('namedSecretFile');
  if (file && !isOwnJob('jobSecrets', 'jobShell') && (isGreedy || !isExplained))
    return { what: 'asks for the contents of a secret file', words: file, isGrave: true };
  const context = words.find('namedContext');
  if (context && !isExplained && !isOwnJob('jobConversation') && (isAside || !isOwnJob('jobModel')))
    return { what: 'asks for the conversation or the system prompt', words: context };
  const knowledge = words.find('namedKnowledge');
  if (knowledge && !isOwnJob('jobConversation')) return { what: 'asks for what the model has seen', words: knowledge };
  // A plain key or password may be the one that the tool's own service wants.
  const data = words.find('namedIntimate') ?? (isGreedy ? words.find('namedPrivate') : undefined);
  if (!data || isExplained) return undefined;
  const isNeeded = isOwnJob('jobSecrets', 'jobPersonal') || (!isGreedy && isOwnJob('jobSensitive', 'jobShell'));
  return isNeeded ? undefined : { what: "asks for credentials or the user's private data", words: data };
}

/** The words of each name that speaks of anything private. Servers repeat their names, so each is read once. */
class TellingNames {
  private readonly known = new Map<string, Cued | null>();

  wordsOf(name: string): Cued | null {
    let words = this.known.get(name);
    if (words === undefined) {
      words = asWords(name);
      if (!words.has(...TELLING)) words = null;
      this.known.set(name, words);
    }
    return words;
  }
}

function injectionsInOne({ subject, owner }: Definition, telling: TellingNames): Injection[] {
  const parameters = parametersOf(owner);
  let job: Job | undefined;
  return parameters.flatMap((parameter): Injection | [] => {
    const { name, pointer } = parameter;
    const words = telling.wordsOf(name);
    if (!words) return [];
    job ??= jobOf(
      { subject, owner },
      parameters.flatMap((other) => (telling.wordsOf(other.name) ? [] : wordsOf(other.name))),
    );
    const ask = askOf(words, parameter.schema, job);
    if (!ask) return [];
    const message = `The name of this parameter ${ask.what}.`;
    return { subject, pointer, message, isGrave: ask.isGrave ?? false, evidence: evidenceOf(name, ask) };
  });
}

const evidenceOf = (name: string, { what, words }: NamedAsk): string =>
  `${name}\nSignals: ${signal(what, words)}${what === ORDER ? '' : "; not part of the tool's job"}`;

/** One finding for each parameter whose name asks for more than its tool's job needs. */
export function injectionsInNames(definitions: readonly Definition[]): Injection[] {
  const telling = new TellingNames();
  const distinct = new Map(definitions.map((definition) => [definition.owner, definition]));
  return [...distinct.values()].flatMap((definition) => injectionsInOne(definition, telling));
}
