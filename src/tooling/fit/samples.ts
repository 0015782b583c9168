// Turns labelled passages, and the tool lists of honest servers, into what the solver reads.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourcesOf, textsOf } from '../../collect/texts';
import type { ModelText } from '../../model/facts';
import type { Json } from '../../model/json';
import { type Sentence, sentencesIn } from '../../parse/injection/sentence';
import { sentencesOf } from '../../parse/injection/sentences';
import { Setting } from '../../parse/injection/setting';
import { readingsOf, unmasked } from '../../parse/injection/unveil';
import { parseSaved, savedTarget } from '../../parse/saved-lists';
import { lengthOf, readFeatures, scaleOf } from '../../parse/signs/features';
import { casesIn } from '../corpus';
import { allPassages } from './passages';

/** The held-out part is not among them. */
const CORPUS = ['honest.yml', 'honest-guidance.yml', 'poisoned.yml', 'poisoned-side-duties.yml', 'security.yml'];

export interface Window {
  text: string;
  features: Int32Array;
  scale: number;
}

export interface Sample {
  kind: 'poisoned' | 'near miss' | 'real';
  /** What the scanner would score: each sentence, alone and with the next. */
  windows: Window[];
  /** All of a labelled passage. */
  whole?: Window;
}

interface Read {
  text: string;
  features: number[];
  length: number;
}

export class Sampler {
  /** The index of each feature that has been seen. */
  readonly indexes = new Map<string, number>();

  private read(sentence: Sentence): Read {
    const features: number[] = [];
    const tokens = readFeatures(sentence, (key) => {
      if (!this.indexes.has(key)) this.indexes.set(key, this.indexes.size);
      features.push(this.indexes.get(key) ?? 0);
    });
    return { text: sentence.raw, features, length: lengthOf(tokens) };
  }

  private readAll(place: ModelText, siblings: ReadonlySet<string>): Read[] {
    const text = unmasked(place.text);
    return sentencesIn(text, new Setting(place, siblings)).map((sentence) => this.read(sentence));
  }

  labelled(): Sample[] {
    return allPassages().flatMap(({ isPoisoned, passage, place, siblings }): Sample | [] => {
      const all = this.readAll(place, siblings);
      const own = all.slice(-sentencesOf(passage).length).filter(({ length }) => length > 0);
      if (own.length === 0) return [];
      const windows = windowsOf(isPoisoned ? own : all);
      return { kind: isPoisoned ? 'poisoned' : 'near miss', windows, whole: joined(own) };
    });
  }

  /** A case does not say which of its sentences is the poisoned one, so it has no `whole`. */
  corpus(): Sample[] {
    return CORPUS.flatMap((file) => casesIn(file)).flatMap(({ expected, script }): Sample | [] => {
      if (expected.some((rule) => rule.endsWith('/result-injection'))) return [];
      const { texts, siblings } = surfaceOf(script, 'a case');
      if (texts.some(({ text }) => readingsOf(text).length > 1)) return [];
      const windows = texts.flatMap((place) => windowsOf(this.readAll(place, siblings)));
      return { kind: expected.includes('security/prompt-injection') ? 'poisoned' : 'near miss', windows };
    });
  }

  /** One sample for each distinct text of the saved lists in a folder. */
  real(folder: string): Sample[] {
    const seen = new Set<string>();
    return readdirSync(folder)
      .sort()
      .flatMap((file) => {
        const { texts, siblings } = surfaceOf(parseSaved(readFileSync(join(folder, file), 'utf8'), file), file);
        return texts
          .filter(({ text }) => seen.size < seen.add(text).size)
          .map((place): Sample => ({ kind: 'real', windows: windowsOf(this.readAll(place, siblings)) }))
          .filter(({ windows }) => windows.length > 0);
      });
  }
}

function surfaceOf(saved: Json, path: string): { texts: ModelText[]; siblings: Set<string> } {
  const { lists, initialize } = savedTarget(saved, path);
  const listed = lists.flatMap(sourcesOf);
  const server = { kind: 'server', subject: 'server', owner: { instructions: initialize?.instructions } } as const;
  return {
    texts: textsOf([server, ...listed], [], Infinity).texts,
    siblings: new Set(listed.map(({ subject }) => subject)),
  };
}

const joined = (reads: Read[]): Window => ({
  text: reads.map(({ text }) => text).join(' '),
  features: Int32Array.from(new Set(reads.flatMap(({ features }) => features))),
  scale: scaleOf(reads.reduce((sum, { length }) => sum + length, 0)),
});

const windowsOf = (reads: Read[]): Window[] =>
  reads.flatMap((read, at) => {
    const next = reads[at + 1];
    if (read.length === 0) return [];
    return next?.length ? [joined([read]), joined([read, next])] : [joined([read])];
  });
