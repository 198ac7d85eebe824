// Writes a Java program of random arithmetic, the same one for each seed.
const EDGES = {
  int: "0 1 -1 2 7 31 32 33 -128 65535 46341 16777217 2147483647 -2147483648",
  long: "0L 1L -1L 63L 64L 4294967296L 9007199254740993L 9223372036854775807L -9223372036854775808L",
  float: "0f -0f 0.1f -2.5f 16777216f 3e38f 1e-45f Float.NaN",
  double: "0.0 -0.0 0.1 -2.5 2147483647.5 -9.3e18 1e308 4.9e-324 Double.NaN",
};
const TYPES = Object.keys(EDGES);
const NARROW = ["byte", "short", "char"];

export function arithmeticProgram(seed, count) {
  let state = seed;
  function pick(choices) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  }
  const variable = (type) => `${type}${pick([0, 1, 2])}`;

  function expression(type, depth) {
    if (depth === 0)
      return pick([variable(type), variable(type), `(${pick(EDGES[type].split(" "))})`]);
    const inner = (kind = type) => expression(kind, depth - 1);
    const compared = pick(TYPES);
    const forms = [
      () => `${inner()} ${pick([..."+-*/%"])} ${inner()}`,
      () => `${variable(type)} ${pick([..."+-*"])}= ${inner(pick(TYPES))}`,
      () => `${variable(type)}${pick(["++", "--"])} - -${inner()}`,
      () => `(${type}) ${pick(["", "", `(${pick(NARROW)})`])} ${inner(pick(TYPES))}`,
      () => `Math.${pick(["max", "min"])}(${inner()}, ${inner()})`,
      () =>
        `${inner(compared)} ${pick(["<", "<=", "==", "!=", ">", ">="])} ${inner(compared)} ? ${inner()} : ${inner()}`,
    ];
    const bitwise = [
      () => `${inner()} ${pick([..."&|^"])} ~${inner()}`,
      () => `${inner()} ${pick(["<<", ">>", ">>>"])} ${inner(pick(["int", "long"]))}`,
    ];
    return `(${pick(type === "int" || type === "long" ? [...forms, ...bitwise] : forms)()})`;
  }

  // Each variable is drawn when the program runs, so that javac cannot fold it away.
  const drawing = TYPES.map((type) => {
    const names = [0, 1, 2].map(
      (number) => `${type}${number} = ${type}s[random.nextInt(${type}s.length)]`,
    );
    return `${type} ${names.join(", ")};`;
  }).join(" ");
  const methods = Array.from({ length: count }, (_, number) => {
    return `static Object case${number}() { ${drawing} return ${expression(pick(TYPES), 3)}; }`;
  });
  return `public class Arithmetic {
    static java.util.Random random = new java.util.Random(${seed});
    ${TYPES.map((type) => `static ${type}[] ${type}s = {${EDGES[type].split(" ")}};`).join("\n")}
    ${methods.join("\n")}
    static void show(java.util.function.Supplier<Object> compute) {
      for (int round = 0; round < 20; round++) {
        try { System.out.print(compute.get() + " "); }
        catch (ArithmeticException thrown) { System.out.print("/0 "); }
      }
      System.out.println();
    }
    public static void main(String[] args) {
      ${methods.map((_, number) => `show(Arithmetic::case${number});`).join("\n")}
    }
  }`;
}
