// The variables of Java, and which of them javac lets a record read.
import type { Variable } from "../../tracing/language";
import type { Node } from "../../tracing/tree";

export const CLASS_BODIES = ["ClassBody", "RecordBody", "EnumBodyDeclarations", "InterfaceBody"];
export const UNKNOWN = "CardgameTrace.UNKNOWN";
/** These are left out even while they are null. */
const TOOL =
  /(Reader|Writer|Scanner|Tokenizer|Stream|Function|Operator|Predicate|Consumer|Supplier|Runnable|Comparator|Thread|Iterator|Fast\w+)$/;

export const has = (node: Node, modifier: string): boolean =>
  Boolean(node.child("Modifiers")?.child(modifier));

export const typeOf = (declaration: Node): Node | undefined =>
  declaration.children.find((child) => /Type(Name)?$|^void$/.test(child.type));

/** `definition` is its name, wherever it is declared. */
export function local(definition: Node): Variable {
  const name = definition.text;
  const { parent = definition } = definition;
  const declaration = parent.is("VariableDeclarator") ? (parent.parent ?? parent) : parent;
  const isCommandLine =
    declaration.is("FormalParameter", "SpreadParameter") &&
    declaration.parent?.parent?.child("Definition")?.text === "main";
  return isCommandLine || TOOL.test(typeOf(declaration)?.text ?? "")
    ? { name }
    : { name, code: name };
}

/** A first value would make it neither final nor effectively so, or its flag has no place. */
function mustStayUnset(declarator: Node): boolean {
  const { parent: declaration = declarator } = declarator;
  const closures = declaration.parent?.all("LambdaExpression", "ClassBody") ?? [];
  const hasName = (closure: Node, type: string): boolean =>
    closure.all(type).some(({ text }) => text === declarator.children[0].text);
  const isCaptured = closures.some(
    (one) => hasName(one, "Identifier") && !hasName(one, "Definition"),
  );
  return has(declaration, "final") || isCaptured || Boolean(declaration.parent?.is("ForSpec"));
}

/** The name of a boolean that says whether it has been assigned, if it needs one. */
export const flagOf = (declarator: Node): string | undefined =>
  declarator.child("AssignOp") || mustStayUnset(declarator)
    ? undefined
    : `cgt_isSet${declarator.from}`;

/** Up to the next case of a switch, from where it is not shown. */
export function assignmentsTo(declarator: Node): Node[] {
  const block = declarator.parent?.parent ?? declarator;
  const end =
    block.childrenOf("SwitchLabel").find(({ from }) => from > declarator.from)?.from ?? block.to;
  return block
    .all("AssignmentExpression")
    .filter(
      ({ from, children: [target, operator] }) =>
        from > declarator.from &&
        from < end &&
        target.text === declarator.children[0].text &&
        operator.text === "=" &&
        target.ancestor(...CLASS_BODIES) === declarator.ancestor(...CLASS_BODIES),
    );
}

export function declared(node: Node, scope: Variable[]): Variable[] {
  if (node.is("Definition")) return node.parent?.is("ForSpec") ? [local(node)] : [];
  if (node.is("LocalVariableDeclaration")) {
    return node.childrenOf("VariableDeclarator").map((declarator) => {
      const { name, code } = local(declarator.children[0]);
      const flag = flagOf(declarator);
      if (flag) return { name, code: code && `${flag}?(Object)${code}:${UNKNOWN}` };
      return { name, code, isPending: !declarator.child("AssignOp") };
    });
  }
  const target = node.is("ExpressionStatement") && node.child("AssignmentExpression")?.children[0];
  const assigned = scope.filter(({ name }) => target && name === target.text).at(-1);
  return assigned?.isPending ? [{ ...assigned, isPending: false }] : [];
}

/** A qualified name may be read even before its field is declared or assigned. */
export function fieldsOf(body: Node): Variable[] {
  const type = body.is("EnumBodyDeclarations") ? body.parent?.parent : body.parent;
  const className = type?.is("EnumConstant") ? undefined : type?.child("Definition")?.text;
  const components = type?.child("RecordHeader")?.childrenOf("RecordComponent") ?? [];
  return [...components, ...body.childrenOf("FieldDeclaration")].flatMap((declaration) => {
    const owner = has(declaration, "static") ? "file" : "instance";
    const prefix = className ? `${className}.${owner === "file" ? "" : "this."}` : "";
    return [declaration, ...declaration.childrenOf("VariableDeclarator")]
      .flatMap((one) => one.childrenOf("Definition"))
      .map(local)
      .map(({ name, code }) => ({ name, owner, code: code && prefix + name }));
  });
}
