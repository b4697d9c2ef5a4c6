import { expect, test } from "vitest";
import { choiceOf, endpointOf } from "./providers";

test.each([
  ["anthropic/some-model", null, "anthropic"],
  ["openai/some-model", null, "openai"],
  ["openai/org/some-model", "http://127.0.0.1:8080/v1", "compatible"],
  ["anthropic/some-model", "http://127.0.0.1:8080", "other"],
  ["some-model", null, "other"],
  ["rules", null, "rules"],
  [null, null, "default"],
])("%s at %s is shown under %s, and saved unchanged", (model, api_base, provider) => {
  const choice = choiceOf({ model, api_base }, "default");
  expect(choice.provider).toBe(provider);
  expect(endpointOf(choice, "default")).toEqual({ model, api_base });
});

test("a name pasted with its provider does not get it twice", () => {
  expect(endpointOf({ provider: "openai", name: " openai/a ", address: "" }, "rules").model).toBe("openai/a");
});
