/** The custom elements manifest, which editors read, made from the tables of docs/embedding.md. */

import { readFileSync } from "node:fs";
import { marked, type Token, type Tokens } from "marked";

const DOC = "docs/embedding.md";
const MODULE = "dist/hold-to-jump.js";
const CLASS = "HoldToJumpElement";
const TAG = "hold-to-jump";

interface Entry {
  name: string;
  description: string;
}

/** The table under a heading, whose rows hold names as code, and then their meaning. */
function entriesUnder(heading: string, tokens: Token[]): Entry[] {
  const start = tokens.findIndex((token) => token.type === "heading" && token.text === heading);
  const next = tokens.slice(start + 1).find(({ type }) => type === "table" || type === "heading");
  if (start < 0 || next?.type !== "table") throw new Error(`${DOC} has no table of ${heading}.`);
  return (next as Tokens.Table).rows.flatMap(([names, meaning]) =>
    (names?.tokens ?? []).flatMap((token) =>
      token.type === "codespan" ? { name: token.text, description: meaning?.text ?? "" } : [],
    ),
  );
}

function member({ name, description }: Entry) {
  const [bare, parameters] = name.split("(");
  return { name: bare, description, kind: parameters === undefined ? "field" : "method" };
}

export function manifest(): object {
  const tokens = marked.lexer(readFileSync(DOC, "utf8"));
  const entries = (heading: string) => entriesUnder(heading, tokens);
  const element = {
    kind: "class",
    name: CLASS,
    tagName: TAG,
    customElement: true,
    description: "Playable video game jumps, side by side.",
    attributes: entries("Attributes").map((entry) => ({
      ...entry,
      type: { text: entry.name === "loop" ? "boolean" : "string" },
    })),
    members: entries("Members").map(member),
    events: entries("Events").map((entry) => ({ ...entry, type: { text: "CustomEvent" } })),
    cssProperties: entries("Custom properties"),
    cssParts: entries("Parts"),
    slots: [{ name: "", description: "Shown until the widget runs, if it cannot, and in print." }],
  };
  const declaration = { name: CLASS, module: MODULE };
  const exports = [
    { kind: "js", name: CLASS, declaration },
    { kind: "custom-element-definition", name: TAG, declaration },
  ];
  return {
    schemaVersion: "1.0.0",
    modules: [{ kind: "javascript-module", path: MODULE, declarations: [element], exports }],
  };
}
