// Languages that a judge takes and the page does not. Their signs are sought as the editors' are.
export const unsupported: Record<string, { extension: string; signs: RegExp[] }> = {
  "C#": {
    extension: ".cs",
    signs: [
      /^ ?using System\b/m,
      /^ ?using [A-Z][\w.]*;/m,
      /^(?=[^]*^ ?using System\b)[^]*\bclass \w/m,
      /\bConsole\.(Read|Write)/,
      /\bMain ?\(|\.Length\b/,
      /\bMath\.M(ax|in)\(|\bint\.Parse\b|\bint\[,\]/,
    ],
  },
  Go: {
    extension: ".go",
    signs: [
      /^package main ?$/m,
      /^func \w+\([^:)]*\)[^{\n]*\{/m,
      /\w ?:= ?\w/,
      /\b(fmt|bufio)\.[A-Z]|\[\]int\b/,
    ],
  },
  PHP: { extension: ".php", signs: [/^<\?php\b/m, /\becho [$"]|\bfgets\(STDIN\)/, /^ ?\$\w+ ?=/m] },
  Ruby: {
    extension: ".rb",
    signs: [
      /^ ?end ?$/m,
      /^ ?def \w+(\([\w, ]*\))? ?\n[^]*^ ?end ?$/m,
      /\bgets\.\w|\.to_i\b|&:\w/,
      /^ ?puts [^(]/m,
      /(\bdo|\{) ?\|\w+(, ?\w+)*\|/,
      /\bArray\.new\b|\]\.max\b/,
    ],
  },
  Rust: {
    extension: ".rs",
    signs: [
      /\bfn \w+ ?\(/,
      /\blet mut\b/,
      /\b(println|vec)! ?[([]/,
      /^use std::|\b(usize|i32|i64)>/m,
    ],
  },
  Scala: {
    extension: ".scala",
    signs: [
      /^object \w+ (\{|extends)/m,
      /\bdef \w+\(.*\): \w+ = /,
      /\b(Array|Vector)\[(Int|String)\]/,
    ],
  },
  Swift: {
    extension: ".swift",
    signs: [
      /^import Foundation ?$/m,
      /\bfunc \w+\((_ )?\w+ ?:/,
      /\breadLine\(\)!(?!!)/,
      /\[Int\]|\(repeating ?:|\(separator ?:/,
      /\bin \(?\w+ ?\.\.[.<]|\bstride\(from/,
    ],
  },
};
