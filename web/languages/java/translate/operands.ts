// The operand stack while a method is translated. Its nth value lives in the variable `sn`, but a
// constant or a local is used where it stands, which halves the code.

export interface Operand {
  text: string;
  isWide: boolean;
}

export class Operands {
  /** How many variables the method needs for them. */
  variables = 1;
  #stack: Operand[] = [];

  get texts(): string[] {
    return this.#stack.map(({ text }) => text);
  }

  /** Whether each value is wide. With all in their variables, that is the whole state. */
  get shape(): boolean[] {
    return this.#stack.map(({ isWide }) => isWide);
  }

  set shape(shape: boolean[]) {
    this.#stack = shape.map((isWide, index) => ({ text: this.#variable(index), isWide }));
  }

  /** A constant or a variable, which needs no statement. */
  push(text: string, isWide = false): "" {
    this.#stack.push({ text, isWide });
    return "";
  }

  /** Gives the statement that computes it. */
  compute(expression: string, isWide = false): string {
    const variable = this.#variable(this.#stack.length);
    this.push(variable, isWide);
    return `${variable}=${expression};`;
  }

  peek(): string {
    return this.#stack[this.#stack.length - 1].text;
  }

  pop(): string {
    return (this.#stack.pop() as Operand).text;
  }

  /** The deepest first. */
  popMany(count: number): string[] {
    return this.#stack.splice(this.#stack.length - count).map(({ text }) => text);
  }

  popSlots(slots: number): Operand[] {
    const popped: Operand[] = [];
    for (let left = slots; left > 0; left -= popped[0].isWide ? 2 : 1) {
      popped.unshift(this.#stack.pop() as Operand);
    }
    return popped;
  }

  /** Moves values into their variables: all before a jump, or the uses of a local that changes. */
  settle(only?: string): string {
    let statements = "";
    for (let index = 0; index < this.#stack.length; index++) {
      const { text, isWide } = this.#stack[index];
      if (only !== undefined && text !== only) continue;
      const variable = this.#variable(index);
      if (text !== variable) statements += `${variable}=${text};`;
      this.#stack[index] = { text: variable, isWide };
    }
    return statements;
  }

  /** The `dup` family: copies the top `slots` to below the `under` slots that follow them. */
  duplicate(slots: number, under: number): string {
    const copied = this.popSlots(slots);
    if (under === 0) {
      this.#stack.push(...copied, ...copied);
      return "";
    }
    const moved = [...copied, ...this.popSlots(under), ...copied];
    const spares = moved.map(({ text }, index) => `t${index}=${text}`);
    const moves = moved.map(({ isWide }, index) => this.compute(`t${index}`, isWide));
    return `{const ${spares};${moves.join("")}}`;
  }

  #variable(index: number): string {
    this.variables = Math.max(this.variables, index + 1);
    return `s${index}`;
  }
}
