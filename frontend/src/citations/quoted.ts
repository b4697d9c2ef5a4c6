const WORDS = /\p{Script=Han}|[\p{L}\p{N}]+/gu;
const BETWEEN = "(?:[^\\p{L}\\p{N}]|(?<=\\[[pn]|\\*)\\d+(?!\\d)|(?<=\\[)[pn](?=\\d))*";
const FEWEST = 5;

/**
 * A source cut in three around the quoted words, whatever their case, punctuation and page marks. Of a quotation that
 * is altered, it takes the longest opening or close that the source has. Null if there is none.
 */
export function around(source: string, quotation: string): [string, string, string] | null {
  const words = quotation.match(WORDS) ?? [];
  const seek = (run: string[]) => new RegExp(run.join(BETWEEN), "iu").exec(source);
  let found = words.length > 0 ? seek(words) : null;
  for (let length = Math.min(words.length - 1, 40); !found && length >= FEWEST; length--) {
    found = seek(words.slice(0, length)) ?? seek(words.slice(-length));
  }
  return found && [source.slice(0, found.index), found[0], source.slice(found.index + found[0].length)];
}
