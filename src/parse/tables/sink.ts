/** Takes a text piece by piece, and keeps none of it for longer than it must. */
export interface Sink<T> {
  /** Throws Unusable. */
  write(text: string): void;
  /** It has read as much as it may. */
  readonly isFull: boolean;
  /** `isWhole` is false where the text was cut off. Throws Unusable. */
  end(isWhole: boolean): T;
}

/** Nothing can be concluded from a reply or a file. The message goes on from its name: "… is empty." */
export class Unusable extends Error {}

/** The same sink, with `finish` applied to its result. */
export const thenOf = <A, B>(sink: Sink<A>, finish: (result: A) => B): Sink<B> => ({
  write: (text) => sink.write(text),
  get isFull() {
    return sink.isFull;
  },
  end: (isWhole) => finish(sink.end(isWhole)),
});
