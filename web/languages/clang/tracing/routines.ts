// The functions and lambdas of C and C++.
import type { Routine, Variable } from "../../tracing/language";
import type { Node } from "../../tracing/tree";
import { type Declared, PARAMETERS, RECORDS, declaredBy, fieldsOf } from "./declarations";
import { hasError, isSound } from "./syntax";
import type { Unsetting } from "./unset";

export interface Dialect {
  unsetting: Unsetting;
  variable(declared: Declared): Variable;
  /** A call that writes the record of a return of `name`, which the function `node` has declared. */
  result(name: string, node: Node): string;
}

function signatureOf(node: Node): Node | undefined {
  const heads = node.children.filter((child) => child.type.endsWith("Declarator"));
  return heads[0]?.all("FunctionDeclarator", "AbstractFunctionDeclarator")[0];
}

function returnType(node: Node, signature?: Node): string {
  const arrow = signature?.child("TrailingReturnType");
  const trailing = arrow && node.source.slice(arrow.from + "->".length, node.last.from);
  const leading = node.is("LambdaExpression")
    ? "auto"
    : node.source.slice(node.from, signature?.from);
  const specifiers =
    /\b(static|inline|virtual|friend|extern)\b|\[\[.*\]\]|__attribute__\s*\(\(.*\)\)/g;
  return (trailing ?? leading).replace(specifiers, "").replace(/\s+/g, " ").trim() || "int";
}

function lambdaName({ parent }: Node): string | undefined {
  if (!parent?.is("InitDeclarator", "AssignmentExpression")) return undefined;
  return /\w+$/.exec(parent.children[0].text)?.[0];
}

function lambdaSees(node: Node, { name, owner }: Variable): boolean {
  const captures = node.children[0].text
    .slice(1, -1)
    .split(",")
    .map((one) => one.trim());
  const isListed = (...words: string[]): boolean => captures.some((one) => words.includes(one));
  if (owner === "file") return true;
  return isListed("&", "=") || (owner ? isListed("this") : isListed(name, `&${name}`));
}

/** Of a method that is defined outside its class. */
function distantFields(node: Node, qualifiedName: string): Declared[] {
  const [name, className] = qualifiedName.split(/\s*::\s*/).reverse();
  const records = className ? (node.ancestor("Program")?.all(...RECORDS) ?? []) : [];
  const isStatic = new RegExp(`\\bstatic\\b[^;]*\\b${name.replace(/\W/g, "\\$&")}\\s*\\(`);
  return records
    .filter((one) => one.child("TypeIdentifier")?.text === className && !isStatic.test(one.text))
    .flatMap(fieldsOf);
}

export function routineOf(node: Node, dialect: Dialect): Routine | undefined {
  if (!node.is("FunctionDefinition", "LambdaExpression")) return undefined;
  const isLambda = node.is("LambdaExpression");
  const body = node.last;
  const signature = signatureOf(node);
  const fullName = isLambda ? lambdaName(node) : signature?.children[0].text;
  const name = fullName?.replace(/^.*::\s*/, "");
  const list = signature?.child("ParameterList")?.childrenOf(...PARAMETERS) ?? [];
  const parameters = list.flatMap(declaredBy).map(dialect.variable);
  const type = returnType(node, signature);
  // A default constructor or a destructor runs for each cell of a table.
  const isImplicit = !isLambda && signature?.from === node.from && list.length === 0;
  const isKnown = (isLambda || signature) && body.is("CompoundStatement") && isSound(body);
  return {
    name,
    head: node,
    parameters: name === "main" ? parameters.map(({ name }) => ({ name })) : parameters,
    body,
    start: body.from + 1,
    isUntouchable:
      !isKnown ||
      node.children.slice(0, -1).some(hasError) ||
      /\bconst(expr|eval)\b|~/.test(node.source.slice(node.from, body.from)) ||
      (isImplicit && name !== "main"),
    fields: distantFields(node, fullName ?? "").map(dialect.variable),
    sees(variable) {
      if (isLambda) return lambdaSees(node, variable);
      if (variable.owner !== "instance") return variable.owner === "file";
      const isMethod = !node.child("static") && !node.parent?.is("FriendDeclaration");
      return isMethod && !node.ancestor(...RECORDS)?.ancestor(...RECORDS);
    },
    returning(value, frame, state) {
      if (type === "void") return ["", `;${state};return`];
      if (type.includes("unique_ptr")) return ["return", ""]; // it cannot be copied
      // Such a value may be void, which no variable can hold.
      if (type.includes("auto") && value.is("CallExpression", "CastExpression")) {
        return [`return cgt::Result{&${frame}},`, ""];
      }
      const [open, close] = value.is("CommaExpression") ? "()" : "  ";
      const result = `${frame}=${dialect.result("cgt_value", node)}`;
      return [`${type} cgt_value=${open}`, `${close};${state};${result};return cgt_value`];
    },
  };
}
