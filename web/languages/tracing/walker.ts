// Makes a source write the records of docs/trace.md. It adds no line, and goes through the source in
// order, so texts that are inserted at one place nest as they should.
import type MagicString from "magic-string";
import { assignedBeforeCall, callsIn, namesIn, placeOf, useOf } from "./accesses";
import { Chores } from "./chores";
import { type Mark, Test } from "./conditions";
import type { Language, Loop, Routine, Statement, Variable } from "./language";
import { Outline } from "./outline";
import type { Node } from "./tree";

interface Context {
  /** In order of declaration, so a later one hides an earlier one. */
  scope: Variable[];
  /** Outside a function there is none, and nothing is recorded. */
  frame?: string;
  routine?: Routine;
  /** The last state may list variables whose block has ended. */
  isStale?: boolean;
  /** In the outline, the statement or the function that is being walked. */
  entry?: number;
}
type Running = Context & { frame: string };

/** Each step lists all that is in scope, so the copy grows as the lines times the variables. */
const MOST_ADDED_CHARACTERS = 2 << 20;

function visible(scope: Variable[]): Variable[] {
  const lastAt = new Map(scope.map(({ name }, at) => [name, at]));
  return scope.filter(
    (one, at) => one.code !== undefined && !one.isPending && lastAt.get(one.name) === at,
  );
}

const CONSTANT = /^(true|false|\d+)$/;
const roundsOf = (loop: Node): string => `cgt_rounds${loop.from}`;

export class Walker {
  readonly outline: Outline;
  readonly #marks = new Map<Node, Mark>();
  readonly #language: Language;
  readonly #root: Node;
  readonly #code: MagicString;
  readonly #chores: Chores;
  /** Then any expression may make a call. */
  readonly #hasOperators: boolean;
  #added = 0;
  #declarations = 0;

  constructor(language: Language, root: Node, code: MagicString) {
    this.#language = language;
    this.#root = root;
    this.#code = code;
    this.#chores = new Chores(language, root);
    this.outline = new Outline(language, this.#chores);
    this.#hasOperators = root.all("OperatorName").length > 0;
  }

  /** For a file in which only functions run. */
  traceFunctions(): void {
    this.#visit(this.#root, { scope: [] });
  }

  /** For a file that runs from its top. */
  traceScript(frame: string): void {
    this.#statement(this.#root, { scope: [], frame });
  }

  #insert(at: number, text: string): void {
    this.#added += text.length;
    if (this.#added > MOST_ADDED_CHARACTERS) throw new Error("The traced copy is too large.");
    this.#code.appendLeft(at, text);
  }

  #line(node: Node, { frame, entry = 0 }: Running): string {
    return this.#language.words.line(frame, node.line, entry);
  }

  #truth(truth: boolean, { frame, entry = 0 }: Running): string {
    return this.#language.words.test(frame, entry, truth);
  }

  /** Gives the test to the outline. Its operands are marked as they are visited. */
  #describe(node: Node, { scope, entry = 0 }: Running): void {
    // In a state, a field of `this` hides a global of its name.
    const hasFields = scope.some(({ name }) => name === "this");
    const isShown = (name: string): boolean =>
      !hasFields || visible(scope).some((one) => one.name === name && !one.owner);
    const { condition, marks } = new Test(this.#language, node, isShown);
    if (CONSTANT.test(condition.text)) return;
    const assigns = node.all().some((one) => this.#language.expression(one)?.kind === "assignment");
    const pure = (!assigns && !this.#mayCall([node])) || undefined;
    Object.assign(this.outline.entries[entry], { test: condition, pure });
    for (const mark of marks) this.#marks.set(mark.node, mark);
  }

  /** One more operand, which never decides. So the test keeps its types and what it declares. */
  #mark({ node, after, operand }: Mark, frame: string): void {
    const record = this.#language.words.operand(frame, operand);
    this.#insert(node.from, after === "and" ? ` ${record}&&` : ` !${record}||`);
  }

  #state({ scope, frame }: Running, unsure: string[] = []): string {
    const { words } = this.#language;
    const shown = visible(scope);
    const locals = shown
      .filter((one) => !one.owner)
      .map((one) => (unsure.includes(one.name) ? { ...one, code: words.unknown } : one));
    return words.state(
      frame,
      locals,
      shown.filter((one) => one.owner),
    );
  }

  /** A state for the calls that `parts` make, unless the last one will do. */
  #renewal(parts: Node[], context: Running, isStale = context.isStale): string[] {
    const language = this.#language;
    const unsure = language.words.unknown
      ? parts.flatMap((part) => assignedBeforeCall(language, part))
      : [];
    return isStale || unsure.length > 0 ? [this.#state(context, unsure)] : [];
  }

  #mayCall(parts: Node[]): boolean {
    return this.#hasOperators || parts.some((part) => callsIn(this.#language, part).length > 0);
  }

  /** The statements that start a step. `parts` run in it. */
  #step(node: Node, parts: Node[], context: Running): string {
    const records = [this.#line(node, context), ...this.#renewal(parts, context)];
    context.isStale = false;
    return `${records.join(";")};`;
  }

  #nested(context: Running, walk: (inner: Running) => void): void {
    const scope = [...context.scope];
    const declarations = this.#declarations;
    walk({ ...context, scope });
    context.scope.push(...scope.slice(context.scope.length).filter((one) => one.outlivesBlock));
    context.isStale ||= this.#declarations > declarations;
  }

  /** Finds the functions and the accesses in what is not a statement. */
  #visit(node: Node, context: Context): void {
    const language = this.#language;
    const mark = this.#marks.get(node);
    if (mark && context.frame) this.#mark(mark, context.frame);
    const routine = language.routine(node);
    if (routine) return this.#routine(routine, context);
    const members = language.hoisted(node);
    const expression = language.expression(node);
    if (expression?.kind === "untouchable") return;
    const inner = members
      ? { scope: [...context.scope, ...members], entry: context.entry }
      : context;
    for (const child of node.children) {
      if (expression?.kind === "access" && child === expression.index)
        this.#index(child, node, inner);
      else this.#visit(child, inner);
    }
    if (!context.frame) context.scope.push(...language.declared(node, context.scope));
  }

  #index(index: Node, access: Node, context: Context): void {
    const { frame, scope } = context;
    const place = placeOf(this.#language, access);
    const use = useOf(this.#language, access);
    const isShown = place?.isField || visible(scope).some(({ name }) => name === place?.name);
    if (!frame || !place || !use || !isShown) return this.#visit(index, context);
    this.#insert(index.from, `${this.#language.words.index(frame, place.axis, place.name, use)}(`);
    this.#visit(index, context);
    this.#insert(index.to, "))");
  }

  #routine(routine: Routine, { scope: around, entry: parent }: Context): void {
    if (routine.isUntouchable) return;
    const { words } = this.#language;
    const { name = "lambda", head, parameters, body, fields = [] } = routine;
    const named = namesIn(this.#language, body);
    const outer = [...around, ...fields].map((one) =>
      (one.owner || named.has(one.name)) && routine.sees(one)
        ? { ...one, isPending: false }
        : { name: one.name },
    );
    const scope = [...outer, ...parameters];
    if (this.#chores.isHelper(routine)) return this.#visitHelper(body, { scope, entry: parent });
    const frame = `cgt_frame${body.from}`;
    const context = {
      scope,
      frame,
      routine,
      entry: this.outline.addFunction(name, head, body, parent),
    };
    const globals = visible(scope).filter((one) => one.owner);
    const entry = `${words.enter(frame, name, head.line, visible(parameters), globals)}${this.#state(context)};`;
    if (routine.start === undefined) {
      context.entry = this.outline.addStatement(body, { kind: "return" }, context.entry);
      const [before, after] = routine.returning(body, frame, this.#state(context));
      this.#insert(body.from, `{${entry}${this.#step(body, [body], context)}${before}`);
      this.#visit(body, context);
      this.#insert(body.to, `${after};${words.leave(frame)}}`);
    } else {
      this.#insert(routine.start, entry);
      this.#statement(body, context);
      this.#insert(body.to - 1, words.leave(frame));
    }
  }

  /** It has no steps, but a function inside it may. Its own variables are not known there. */
  #visitHelper(node: Node, context: Context): void {
    const routine = this.#language.routine(node);
    if (routine) this.#routine(routine, context);
    else for (const child of node.children) this.#visitHelper(child, context);
  }

  #head(parts: Node[], context: Running): void {
    for (const part of parts) {
      this.#visit(part, context);
      const declared = this.#language.declared(part, context.scope);
      context.scope.push(...declared);
      this.#declarations += declared.length;
    }
  }

  /** It gets braces, so that it can be more than one statement. */
  #body(node: Node, context: Running, opening = ""): void {
    this.#insert(node.from, `{${opening}`);
    this.#nested(context, (inner) => this.#statement(node, inner));
    this.#insert(node.to, "}");
  }

  /** `start` is before the labels that must stay next to it. */
  #statement(node: Node, context: Running, start = node.from): void {
    const statement = this.#language.statement(node);
    const parent = context.entry;
    const isOneStep = statement.kind === "loop" && this.#chores.onlyFills(node);
    const walked: Statement = isOneStep ? { kind: "simple" } : statement;
    if (!["inert", "block", "case", "arm", "label"].includes(statement.kind))
      context.entry = this.outline.addStatement(node, walked, parent);
    if (isOneStep) {
      this.#insert(start, this.#step(node, statement.head, context));
      this.#insert(node.to, `;${this.#state(context)};`);
    } else {
      this.#walk(node, statement, context, start);
    }
    context.entry = parent;
  }

  #walk(node: Node, statement: Statement, context: Running, start: number): void {
    const parts = "head" in statement ? statement.head : [node];
    const step = (): void => this.#insert(start, this.#step(node, parts, context));
    switch (statement.kind) {
      case "inert":
        return this.#visit(node, { scope: [...context.scope], entry: context.entry });
      case "block":
        return this.#nested(context, (inner) => {
          inner.scope.push(...(this.#language.hoisted(node) ?? []));
          for (const one of statement.statements) this.#statement(one, inner);
        });
      case "simple":
        step();
        this.#head([node], context);
        return this.#insert(node.to, `;${this.#state(context)};`);
      case "jump":
        step();
        if (node.is("BreakStatement")) this.#break(node);
        return this.#visit(node, context);
      case "return":
        step();
        return this.#return(node, statement.value, context);
      case "if":
        step();
        return this.#nested(context, (inner) => this.#if(statement, inner));
      case "switch":
        step();
        return this.#nested(context, (inner) => this.#switch(statement, inner));
      case "case":
        this.#insert(statement.colon + 1, `${this.#state(context)};`);
        return statement.statements.forEach((one) => this.#statement(one, context));
      case "arm":
        return this.#body(statement.body, context, `${this.#state(context)};`);
      case "label":
        context.isStale ||= !statement.namesLoop; // a jump may come from any block
        return this.#statement(statement.body, context, statement.namesLoop ? start : undefined);
      case "loop":
        return this.#nested(context, (inner) => this.#loop(node, statement, inner, start));
    }
  }

  /** A loop over items that is left must not tell that it has no more. */
  #break(node: Node): void {
    const label = node.child("Label", "Identifier")?.text;
    for (let outer = node.parent; outer; outer = outer.parent) {
      let target = outer;
      let statement = this.#language.statement(target);
      const isTarget = label
        ? statement.kind === "label" && outer.children[0].text === label
        : statement.kind === "loop" || statement.kind === "switch";
      if (!isTarget) continue;
      while (statement.kind === "label")
        statement = this.#language.statement((target = statement.body));
      if (statement.kind === "loop" && statement.form === "each")
        this.#insert(node.from, `${roundsOf(target)}=-1;`);
      return;
    }
  }

  #return(node: Node, value: Node | undefined, context: Running): void {
    if (!value || !context.routine) return;
    const [before, after] = context.routine.returning(value, context.frame, this.#state(context));
    this.#code.update(node.from, node.from + "return".length, `{${before}`);
    this.#visit(value, context);
    this.#insert(value.to, after);
    this.#insert(node.to, "}");
  }

  #if({ head, body, otherwise }: Statement & { kind: "if" }, context: Running): void {
    if (head.length > 0) this.#describe(head[head.length - 1], context);
    this.#head(head, context);
    const state = this.#state(context);
    const told = (truth: boolean): string => `${state};${this.#truth(truth, context)};`;
    this.#body(body, context, told(true));
    if (otherwise) this.#body(otherwise, context, told(false));
    else this.#insert(body.to, `else{${told(false)}}`);
  }

  #switch({ head, statements }: Statement & { kind: "switch" }, context: Running): void {
    this.#head(head, context);
    let inner = context;
    for (const node of statements) {
      // A jump to a case passes over what the earlier ones declare.
      const { kind } = this.#language.statement(node);
      if (kind === "case" || kind === "arm") inner = { ...context, scope: [...context.scope] };
      if (inner !== context) this.#statement(node, inner);
    }
  }

  #loop(node: Node, loop: Loop, context: Running, start: number): void {
    const { words } = this.#language;
    const { form, head, test, updates, body } = loop;
    const line = this.#line(form === "do" ? (test ?? node) : node, context);
    const rounds = roundsOf(node);
    const pass = test ? "" : `${this.#truth(true, context)};`;
    if (form === "do") this.#body(body, context, pass);
    if (form === "for") this.#insert(start, this.#step(node, [], context));
    // What it goes through is computed in its first step.
    if (form === "each")
      this.#insert(start, `{${words.counterType} ${rounds}=0;${this.#step(node, head, context)}`);
    const later = head.filter((part) => updates && part.from >= updates.from);
    for (const part of head.slice(0, head.length - later.length)) {
      if (part === test) this.#test(test, context, form === "for" ? [] : [line]);
      else this.#head([part], context);
    }
    if (updates) {
      const records = [line, ...this.#renewal(later, context, this.#mayCall(later))];
      this.#insert(updates.from, records.join(",") + (updates.isEmpty ? "" : ","));
      this.#head(later, context);
    }
    if (form === "do") return;
    const again = { for: "", each: `if(${rounds}++>0)${line};`, while: `${line};` }[form];
    context.isStale = false;
    this.#body(body, context, test ? "" : `${again}${this.#state(context)};${pass}`);
    if (form === "each") this.#insert(node.to, `if(${rounds}>=0)${this.#truth(false, context)};}`);
  }

  /** Either way a state follows, in a form from which javac still sees what has been assigned. */
  #test(test: Node, context: Running, before: string[]): void {
    const state = this.#state(context);
    const renewal = this.#renewal([test], context, this.#mayCall([test]));
    this.#describe(test, context);
    this.#insert(test.from, [...before, ...renewal, "("].join("&&"));
    this.#visit(test, context);
    const [yes, no] = [true, false].map((truth) => `${state}&&${this.#truth(truth, context)}`);
    this.#insert(test.to, `)&&${yes}||${no}&&${this.#language.words.false}`);
  }
}
