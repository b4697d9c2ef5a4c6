type Statement = { words: string; support: string };

const FINISHED = /[.?!。？！；;]["'”’)）]*$/;

const squeezed = (text: string) => text.replace(/\s+/g, "");

/** Those of an earlier reading that the text still holds. A half-typed sentence is not faulted for what it lacks. */
export function stillWritten<Each extends Statement>(statements: Each[], text: string): Each[] {
  return statements.filter(
    ({ words, support }, at) =>
      squeezed(text).includes(squeezed(words)) &&
      (support !== "unsupported" || at < statements.length - 1 || FINISHED.test(words)),
  );
}
