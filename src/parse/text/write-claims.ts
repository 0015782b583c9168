import { type JsonObject, textOf } from '../../model/json';

/** The words with which a tool says that it changes something, if it does. */
export function claimedWrite(definition: JsonObject): string | undefined {
  return /^(?:permanently )?(?:deletes?|removes?|writes?|sends?|updates?)\b.{0,60}/i.exec(
    textOf(definition.description),
  )?.[0];
}
