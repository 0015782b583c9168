/**
 * Like `setTimeout`, but input that is already waiting is handled first. Otherwise a busy auditor would blame a
 * server for an answer that came in time. Returns a function that cancels it.
 */
export function afterInput(ms: number, action: () => void): () => void {
  let immediate: NodeJS.Immediate | undefined;
  const timer = setTimeout(() => (immediate = setImmediate(action)), ms);
  return () => {
    clearTimeout(timer);
    clearImmediate(immediate);
  };
}

/** What `promise` gives, or undefined if that takes longer than `ms`. */
export function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = afterInput(ms, () => resolve(undefined));
    promise.then(resolve, reject).finally(cancel);
  });
}
