package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.parse.RuleSyntax;
import dev.regraft.processor.rule.Binding;
import dev.regraft.processor.rule.Clause;
import dev.regraft.processor.rule.Origin;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Signature;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Resolves and types the clauses and the result of one copy of a rule. */
final class ExprResolver {
  final Pattern pattern;
  final Locals locals = new Locals();
  private final SetScope scope;
  private final Map<String, Binding> bindings;
  private final Map<String, Origin> origins;
  private final Map<String, Op> loopOps;
  private final @Nullable Set<Op> rootOps;
  private final Members members;
  private final Operators operators;
  private final Constructions constructions;
  private final NamedResults namedResults;
  private int parts;
  private int depth;

  ExprResolver(
      SetScope scope, Pattern pattern, Map<String, Binding> bindings, Map<String, Op> loopOps) {
    this.scope = scope;
    this.pattern = pattern;
    this.bindings = bindings;
    this.loopOps = loopOps;
    origins = Origin.ofNames(pattern);
    rootOps = pattern.rootOps();
    members = new Members(this, scope);
    operators = new Operators(scope);
    constructions = new Constructions(this, scope);
    namedResults = new NamedResults(this, scope);
  }

  /** Resolves an expression. The expected type gives meaning to it, but is not enforced. */
  Term resolve(ExprSyntax syntax, @Nullable Slot expected) {
    Limits.check(syntax.span(), ++parts, Limits.PARTS, "parts in a guard and result");
    Limits.check(
        syntax.span(), ++depth, 3 * Limits.NESTING, "levels of nesting, once it is expanded");
    try {
      return scope.building(expected, () -> resolveKind(syntax, expected));
    } finally {
      depth--;
    }
  }

  private Term resolveKind(ExprSyntax syntax, @Nullable Slot expected) {
    if (syntax instanceof ExprSyntax.Literal literal) {
      if (expected != null) {
        checkSign(literal, expected.type());
      }
      return Conversions.literal(scope.java, literal.value());
    } else if (syntax instanceof ExprSyntax.Named named) {
      return named.target() == null
          ? name(named.name(), expected)
          : members.field(named.target(), named.name());
    } else if (syntax instanceof ExprSyntax.Call call) {
      return call.target() == null
          ? call(call, expected)
          : members.call(call.target(), call, expected);
    } else if (syntax instanceof ExprSyntax.Struct struct) {
      return struct(struct, expected);
    } else if (syntax instanceof ExprSyntax.Expanded use) {
      return namedResults.expand(use, expected);
    } else if (syntax instanceof ExprSyntax.Comprehension each) {
      return new ListConstructions(this, scope).comprehension(each, expected);
    } else if (syntax instanceof ExprSyntax.Listed listed) {
      return listed(listed, expected);
    } else if (syntax instanceof ExprSyntax.Unary unary) {
      return operators.unary(unary, resolve(unary.operand(), null));
    } else if (syntax instanceof ExprSyntax.Binary binary) {
      return binary(binary);
    } else if (syntax instanceof ExprSyntax.Cast cast) {
      return operators.cast(cast, resolve(cast.operand(), null));
    } else if (syntax instanceof ExprSyntax.Indexed indexed) {
      return operators.index(
          indexed, resolve(indexed.array(), null), resolve(indexed.index(), null));
    }
    ExprSyntax.Conditional choice = (ExprSyntax.Conditional) syntax;
    return operators.conditional(
        condition(choice.condition(), Tag.TYPE_MISMATCH, "a condition"),
        locals.assuming(choice.condition(), true, () -> resolve(choice.then(), expected)),
        locals.assuming(choice.condition(), false, () -> resolve(choice.otherwise(), expected)),
        expected,
        choice.span());
  }

  /** Resolves a guard or a {@code let}, whose effect lasts for the rest of the rule. */
  Clause clause(RuleSyntax.Clause clause) {
    Name name = clause.name();
    if (name == null) {
      try {
        return new Clause(
            null, condition(clause.value(), Tag.GUARD_NOT_BOOLEAN, "a guard").result());
      } finally {
        // Also after a fault, which would otherwise bring on another.
        locals.assume(clause.value(), true);
      }
    }
    requireNew(name);
    try {
      Term value = resolve(clause.value(), null);
      if (value.type().getKind() == TypeKind.NULL) {
        throw Problem.at(
            clause.value().span(),
            Tag.TYPE_MISMATCH,
            "null has no type; write it where it is used");
      }
      scope.use(value.type(), clause.value().span());
      Result.Local local = locals.create(name.text(), value.result(), value.type());
      locals.declare(local, value.nullable());
      return new Clause(local, value.result());
    } catch (Problem problem) {
      locals.declareFaulty(name.text());
      throw problem;
    }
  }

  /** As in Java, no variable hides another. */
  void requireNew(Name name) {
    if (isVariable(name.text()) || name.text().equals("null") || name.text().equals("_")) {
      throw Problem.at(
          name.span(), Tag.DUPLICATE_NAME, name.text() + " is taken; choose another name");
    }
  }

  private Term struct(ExprSyntax.Struct struct, @Nullable Slot expected) {
    Name name = struct.name();
    Op op = op(name, expected);
    if (op != null) {
      return constructions.byName(op, struct, false);
    } else if (members.holderOfMethod(name) != null) {
      throw Problem.at(
          struct.span(),
          Tag.SYNTAX,
          "a method takes its arguments by position; leave out the names");
    }
    return constructions.byName(familyOp(name), struct, true);
  }

  Term condition(ExprSyntax syntax, Tag tag, String what) {
    Term term = resolve(syntax, null);
    if (JavaTypes.unboxed(term.type()) != TypeKind.BOOLEAN) {
      throw Problem.at(
          syntax.span(),
          tag,
          what
              + " must be boolean, but this has the type "
              + Names.ofType(term.type())
              + "; compare it with something");
    }
    return term;
  }

  /** A row of operators leans to the left, and may be too long for recursion. */
  private Term binary(ExprSyntax.Binary last) {
    Deque<ExprSyntax.Binary> row = new ArrayDeque<>(List.of(last));
    while (row.element().left() instanceof ExprSyntax.Binary before) {
      row.push(before);
      parts++;
    }
    Term left = resolve(row.element().left(), null);
    for (ExprSyntax.Binary binary : row) {
      // So that "width == BYTE" and "gate == None" need no qualifier.
      boolean nullable = left.nullable() || wasNullable(Locals.nameOf(binary.left()));
      Slot like =
          left.type().getKind() == TypeKind.DECLARED ? new Slot(left.type(), nullable) : null;
      boolean isAnd = binary.operator().equals("&&");
      ExprSyntax known = (isAnd || binary.operator().equals("||")) ? binary.left() : null;
      Term right = locals.assuming(known, isAnd, () -> resolve(binary.right(), like));
      if (!Operators.isShift(binary.operator())) {
        checkSign(binary.left(), right.type());
        checkSign(binary.right(), left.type());
      }
      left = operators.binary(binary, left, right);
    }
    return left;
  }

  /** Returns whether a name is declared to be nullable, whatever tests have shown since. */
  private boolean wasNullable(String name) {
    Binding binding = bindings.get(name);
    return binding != null ? binding.nullable() : locals.isNullable(name);
  }

  private void checkSign(ExprSyntax syntax, TypeMirror widened) {
    if (syntax instanceof ExprSyntax.Literal literal) {
      new Literals(scope).checkSign(literal.value(), widened, literal.span());
    }
  }

  private Term listed(ExprSyntax.Listed listed, @Nullable Slot expected) {
    if (listed.chain() == null) {
      return new ListConstructions(this, scope).list(listed, expected);
    }
    Op op = op(listed.chain());
    if (op == null) {
      throw scope.unknownOperation(scope.builtIr, listed.chain());
    }
    return new ListConstructions(this, scope).chain(op, listed);
  }

  private Term name(Name name, @Nullable Slot expected) {
    String text = name.text();
    Term variable =
        namedResults.isInBody()
            ? namedResults.argument(text, expected)
            : variable(text, expected, name.span());
    if (variable != null) {
      return variable;
    }
    if (text.equals("null")) {
      return nothing();
    }
    Op helper = expected == null ? null : helper(name, expected);
    if (helper != null) {
      return constructions.byPosition(helper, List.of(), false, name.span());
    }
    Op op = scope.builtIr.op(text);
    boolean wantsNode = expected == null || scope.builtIr.isNode(expected.type());
    if (text.equals("None") && (op == null || !wantsNode)) {
      return constructions.option(null, expected);
    }
    Term constant = op != null && wantsNode ? null : members.constant(name, expected);
    if (constant != null) {
      return constant;
    }
    if (op != null) {
      return wantsNode || !JavaTypes.isEnum(requireNonNull(expected).type())
          ? constructions.byPosition(op, List.of(), false, name.span())
          : operatorOf(op, expected);
    }
    throw new UnknownNames(this, scope).at(name, expected, wantsNode);
  }

  /**
   * Returns a binding, a local, the context or the operation of a for-block; null for any other
   * name.
   */
  @Nullable Term variable(String name, @Nullable Slot expected, Span span) {
    Binding binding = bindings.get(name);
    if (binding != null) {
      Origin origin = requireNonNull(origins.get(name));
      return new Term(
          new Result.Bound(name, origin, binding.type()),
          binding.nullable() && !locals.isPresent(name));
    }
    Term local = locals.find(name, span);
    if (local != null) {
      return local.orNull(local.nullable() && !locals.isPresent(name));
    }
    Op op = loopOps.get(name);
    if (op != null) {
      scope.use(op, span);
      return operatorOf(op, expected);
    }
    Term parameter = parameter(name);
    if (parameter != null || !name.equals("ctx")) {
      return parameter;
    }
    if (scope.context == null) {
      throw Problem.at(
          span,
          Tag.MISSING_CONTEXT,
          scope.function != null
              ? "a function has no context; give it a further parameter"
              : "this rule uses ctx, but its set has no context; add context = X.class to @RuleSet");
    }
    return Term.of(Code.of("$L", Code.Given.CONTEXT), scope.context);
  }

  /** Returns a parameter of the function that the rule belongs to, or null. */
  private @Nullable Term parameter(String name) {
    List<Signature.Parameter> all =
        scope.function == null ? List.of() : scope.function.parameters();
    for (int i = 0; i < all.size(); i++) {
      Signature.Parameter each = all.get(i);
      if (each.name().equals(name)) {
        Code value =
            i == 0 ? Code.of("$L", Code.Given.ROOT) : Code.of("$L[$L]", Code.Given.CONTEXT, i - 1);
        return Term.of(value.uncheckedCast(each.type()), each.type())
            .orNull(each.nullable() && !locals.isPresent(name));
      }
    }
    return null;
  }

  private Term operatorOf(Op op, @Nullable Slot expected) {
    Field operator = op.owner().operator();
    if (expected != null && JavaTypes.is(expected.type(), String.class)) {
      return Conversions.literal(scope.java, op.name());
    }
    if (operator != null) {
      return Constructions.operator(op, operator);
    }
    return members.classLiteral(op.owner().declaration());
  }

  private Term call(ExprSyntax.Call call, @Nullable Slot expected) {
    Name name = call.name();
    Op op = op(name, expected);
    boolean optional = expected != null && JavaTypes.is(expected.type(), Optional.class);
    if (name.text().equals("Some") && (op == null || optional) && call.arguments().size() == 1) {
      return constructions.option(call.arguments().get(0), expected);
    }
    if (op != null) {
      return constructions.byPosition(op, call.arguments(), false, call.span());
    }
    TypeElement holder = members.holderOfMethod(name);
    if (holder != null) {
      return members.call(scope.receiver(holder, name.span()), call, expected);
    }
    if (name.text().equals("uses") || name.text().equals("consumers")) {
      return topologyQuery(call);
    }
    if (name.text().equals("rewritten")) {
      return rewritten(call);
    }
    if (scope.builtIr.families().containsKey(name.text())) {
      return constructions.byPosition(familyOp(name), call.arguments(), true, call.span());
    }
    if (scope.definitions.containsKey(name.text())) {
      throw Problem.at(
          name.span(),
          Tag.UNKNOWN_METHOD,
          name.text() + " is a named pattern; write @" + name.text());
    }
    throw members.unknownFunction(name);
  }

  /** Returns the operation of this name, or the helper class where that is expected. */
  private @Nullable Op op(Name name, @Nullable Slot expected) {
    Op helper = helper(name, expected);
    return helper == null ? op(name) : helper;
  }

  private @Nullable Op helper(Name name, @Nullable Slot expected) {
    return HelperTerms.find(scope.builtIr, name.text(), expected == null ? null : expected.type());
  }

  private @Nullable Op op(Name name) {
    Op looped = loopOps.get(name.text());
    if (looped == null) {
      return scope.builtIr.op(name.text());
    }
    // In another IR, the operation of a for-block stands for its namesake.
    Op namesake = scope.builtIr == scope.ir ? looped : scope.builtIr.op(looped.name());
    if (namesake == null) {
      throw scope.unknownOperation(scope.builtIr, new Name(looped.name(), name.span()));
    }
    return namesake;
  }

  /** Returns any operation of a class with an operator, which is then given as a field. */
  private Op familyOp(Name name) {
    IrModel.Family family = scope.builtIr.families().get(name.text());
    if (family == null
        || family.ops().isEmpty()
        || !family.ops().get(0).owner().name().equals(name.text())) {
      throw scope.unknownOperation(scope.builtIr, name);
    }
    return family.ops().get(0);
  }

  /** Resolves the argument of a built-in function that takes one node. */
  private Term nodeArgument(ExprSyntax.Call call) {
    String function = call.name().text();
    if (call.arguments().size() != 1) {
      throw Problem.at(
          call.span(), Tag.WRONG_ARITY, function + " takes one node; write " + function + "(x)");
    }
    ExprSyntax argument = call.arguments().get(0);
    Slot slot = Slot.of(scope.ir.nodeType());
    return new Conversions(scope).convert(resolve(argument, slot), slot, argument.span(), function);
  }

  /** The answer of a node may have any operation of its sort. */
  private Term rewritten(ExprSyntax.Call call) {
    if (scope.function != null) {
      throw Problem.at(
          call.name().span(),
          Tag.UNKNOWN_METHOD,
          "a function belongs to no rewrite, so it has no rewritten(...); call a function");
    }
    Term node = nodeArgument(call);
    Term answer = Term.of(new Result.Rewritten(node.result(), scope.ir.nodeType()));
    TypeMirror sort = scope.ir.sortOf(node.type());
    scope.use(sort, call.span());
    return Conversions.cast(answer, sort);
  }

  private Term topologyQuery(ExprSyntax.Call call) {
    String query = call.name().text();
    Term node = nodeArgument(call);
    return Term.of(
        Code.of("$L.$L($L)", topology(), query, node.code()),
        query.equals("uses")
            ? scope.java.primitive(TypeKind.INT)
            : scope.java.declared(List.class, scope.ir.nodeType()));
  }

  Code topology() {
    scope.usesTopology = true;
    return Code.of("$L", Code.Given.TOPOLOGY);
  }

  Term nothing() {
    return new Term(new Result.Absent(scope.java.types.getNullType()), true);
  }

  boolean isVariable(String name) {
    return bindings.containsKey(name)
        || locals.has(name)
        || loopOps.containsKey(name)
        || scope.isParameter(name)
        || name.equals("ctx");
  }

  List<String> variableNames() {
    List<String> parameters =
        scope.function == null
            ? List.of()
            : scope.function.further().stream().map(Signature.Parameter::name).toList();
    return Stream.of(bindings.keySet(), locals.names(), loopOps.keySet(), parameters)
        .flatMap(Collection::stream)
        .filter(Binder::isWritable)
        .toList();
  }

  /** Returns the operations that the matched node can have, or null if it can have any. */
  @Nullable Set<Op> rootOps() {
    return rootOps;
  }

  /** Returns the operations that the value of a term can have. */
  Collection<Op> opsOf(Term node) {
    if (node.form() instanceof Result.Build build && build.isExact()) {
      return List.of(build.op());
    }
    Set<Op> matched =
        node.form() instanceof Result.Bound bound ? pattern.opsOf(bound.name()) : null;
    return matched != null ? matched : scope.builtIr.opsOf(node.type());
  }

  boolean isInNamedPattern() {
    return namedResults.isInBody();
  }

  boolean isLoopOp(Op op) {
    return loopOps.containsValue(op);
  }

  boolean isNeverEmpty(Term term) {
    if (term.form() instanceof Result.Comprehension each) {
      return each.filter() == null && isNeverEmpty(Term.of(each.source()));
    }
    return term.form() instanceof Result.Bound variable
        && requireNonNull(bindings.get(variable.name())).neverEmpty();
  }

  /** Returns the operation of the chain that this term is the rest of, or null. */
  @Nullable Op restOf(Term term) {
    return term.form() instanceof Result.Bound variable
        ? requireNonNull(bindings.get(variable.name())).restOf()
        : null;
  }
}
