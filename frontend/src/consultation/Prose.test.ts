import { createElement, type ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { Prose } from "./Prose";

vi.mock("../citations/Cited", () => ({
  Pieces: ({ pieces }: { pieces: { text: string }[] }) => createElement("cite", null, pieces[0]?.text),
  MarkOpening: ({ children }: { children: ReactNode }) => createElement("mark", null, children),
}));

function drawn(text: string, cited: string[] = [], links: string[] = []) {
  const citations = cited.map((words) => {
    const start = Array.from(text.slice(0, text.indexOf(words))).length;
    return { text: words, span: [start, start + Array.from(words).length], verdict: "OK" as const };
  });
  return renderToStaticMarkup(createElement(Prose, { text, citations, links }));
}

test("a citation keeps its mark inside emphasis, after an emoji and beside Chinese punctuation", () => {
  expect(drawn("😀 依据**《民法典》第五条**的规定", ["《民法典》第五条"])).toContain(
    "<strong><cite>《民法典》第五条</cite></strong>的规定",
  );
  expect(drawn("See *A v. B*, 1 U.S. 1.", ["*A v. B*, 1 U.S. 1"])).toContain(
    "<em><mark>A v. B</mark></em><cite>, 1 U.S. 1</cite>.",
  );
});

test("nothing in an answer loads, runs or links anywhere that was not read", () => {
  const text = "<img src=x onerror=a()> ![p](https://a.example/p) [x](https://a.example/?q=1) [y](https://b.example/)";
  const html = drawn(text, [], ["https://b.example/"]);
  expect(html).not.toMatch(/<img|a\.example/);
  expect(html).toContain('<a href="https://b.example/"');
});

test("an answer and the law that it quotes each have their own language", () => {
  const html = drawn("See 《中华人民共和国民法典》第五条.\n\n> 民事主体从事民事活动，应当遵循自愿原则。");
  expect(html.match(/lang="[^"]+"/g)).toEqual(['lang="en"', 'lang="zh-CN"']);
});

test("headings start under the page's own and skip no level", () => {
  expect(drawn("### One\n\n##### Two\n\n# Three").match(/<h\d/g)).toEqual(["<h3", "<h4", "<h3"]);
});
