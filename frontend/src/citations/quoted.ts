const WORDS = /\p{Script=Han}|[\p{L}\p{N}]+/gu;

/** A source cut in three around the quoted words, whatever their case and punctuation. Null if they are not in it. */
export function around(source: string, quotation: string): [string, string, string] | null {
  const words = quotation.match(WORDS);
  const found = words && new RegExp(words.join("[^\\p{L}\\p{N}]*"), "iu").exec(source);
  return found && [source.slice(0, found.index), found[0], source.slice(found.index + found[0].length)];
}
