package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Faults;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.rule.Result;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Resolves the expressions that build nodes and options. */
record Constructions(ExprResolver resolver, SetScope scope) {
  Term byPosition(Op op, List<ExprSyntax> arguments, boolean withOperator, Span span) {
    List<Field> all = Positions.all(op, withOperator);
    if (arguments.size() < Positions.usual(all).size()) {
      throw Positions.wrongArity(op, Positions.usual(all), arguments.size(), span);
    }
    return build(op, positional(op, all, arguments, span), null, span);
  }

  private static Map<String, ExprSyntax> positional(
      Op op, List<Field> all, List<ExprSyntax> arguments, Span span) {
    List<Field> fields = arguments.size() == all.size() ? all : Positions.usual(all);
    if (arguments.size() > fields.size()) {
      throw Positions.wrongArity(op, fields, arguments.size(), span);
    }
    Map<String, ExprSyntax> given = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      given.put(fields.get(i).name(), arguments.get(i));
    }
    return given;
  }

  Term byName(Op op, ExprSyntax.Struct struct, boolean withOperator) {
    List<Field> fields = Positions.all(op, withOperator);
    Map<String, ExprSyntax> given = positional(op, fields, struct.positional(), struct.span());
    for (ExprSyntax.Assignment assignment : struct.fields()) {
      Name name = assignment.field();
      if (fields.stream().noneMatch(field -> field.name().equals(name.text()))) {
        throw scope.unknownField(op, name);
      }
      if (given.put(name.text(), assignment.value()) != null) {
        throw Positions.givenTwice(name);
      }
    }
    ExprSyntax base = struct.base();
    if (base != null) {
      return update(op, given, base, withOperator, struct.span());
    }
    for (Field field : Positions.usual(fields)) {
      if (!given.containsKey(field.name())) {
        throw Problem.at(
            struct.span(),
            Tag.WRONG_ARITY,
            "%s lacks the field %s; give it, or end with ..s to take the rest from a node s"
                .formatted(struct.name().text(), field.name()));
      }
    }
    return build(op, given, null, struct.span());
  }

  /** The node after {@code ..}, and whether it also gives the operator. */
  private record Base(Term node, boolean givesOperator, Span span) {}

  private Term update(
      Op op, Map<String, ExprSyntax> given, ExprSyntax syntax, boolean withOperator, Span span) {
    Term node = resolver.resolve(syntax, null);
    boolean isHelper = HelperTerms.isHelper(scope.builtIr, op);
    boolean fits =
        isHelper
            ? scope.java.isSubclass(node.type(), op.owner().type())
            : scope.builtIr.isNode(node.type());
    if (!fits || node.nullable()) {
      throw Problem.at(
          syntax.span(),
          Tag.TYPE_MISMATCH,
          "the remaining fields come from a %s, but this %s; bind one, as in s @ %s { .. }"
              .formatted(
                  isHelper ? op.name() : "node",
                  node.nullable() ? "may be null" : "has the type " + Names.ofType(node.type()),
                  op));
    }
    List<Op> ops = isHelper ? List.of(op) : List.copyOf(resolver.opsOf(node));
    if (!node.isName()) {
      Result.Local local = resolver.locals.create("base", node.result(), node.type());
      Term built = build(op, given, new Base(Term.of(local), withOperator, syntax.span()), span);
      return new Term(new Result.Let(local, node.result(), built.result()), built.nullable());
    }
    // Where the pattern has fixed the operator, the result's operation is known.
    boolean known =
        withOperator
            && ops.size() == 1
            && ops.get(0).owner() == op.owner()
            && !given.containsKey(requireNonNull(op.owner().operator()).name());
    return build(
        known ? ops.get(0) : op,
        given,
        new Base(node, withOperator && !known, syntax.span()),
        span);
  }

  private Term build(Op op, Map<String, ExprSyntax> given, @Nullable Base base, Span span) {
    List<Field> fields = op.owner().fields();
    scope.use(op, span);
    String obstacle = op.owner().obstacle();
    if (obstacle != null) {
      throw Problem.at(span, Tag.CANNOT_REBUILD, obstacle);
    }
    Map<String, Term> written = new HashMap<>();
    List<Result.Chain> gaps = new ArrayList<>();
    Faults faults = new Faults();
    for (Field field : fields) {
      ExprSyntax syntax = given.get(field.name());
      if (field.isComputed()) {
        written.put(field.name(), computed(op, field, syntax));
      } else if (syntax != null) {
        faults.attempt(() -> written.put(field.name(), argument(syntax, op, field, gaps)));
      }
    }
    faults.throwIfAny();
    Map<Result.Local, Result> sources =
        HelperTerms.isHelper(scope.builtIr, op) ? nameSources(fields, written) : Map.of();
    List<Result> values = new ArrayList<>();
    boolean computedOperator = false;
    for (Field field : fields) {
      Term value = written.get(field.name());
      if (field.role() == Field.Role.OPERATOR) {
        computedOperator = value != null || (base != null && base.givesOperator);
      }
      values.add((value != null ? value : leftOut(op, field, written, base, span)).result());
    }
    Result.Build build = new Result.Build(op, List.copyOf(values), computedOperator);
    Result whole = HelperTerms.lowered(scope.builtIr, build);
    for (Map.Entry<Result.Local, Result> source : sources.entrySet()) {
      whole = new Result.Let(source.getKey(), source.getValue(), whole);
    }
    return unless(gaps, whole);
  }

  /**
   * Puts a local in the place of each child that another field is taken from, and returns their
   * values. A helper is made in place, where such a child would else be evaluated twice.
   */
  private Map<Result.Local, Result> nameSources(List<Field> fields, Map<String, Term> written) {
    Map<Result.Local, Result> values = new LinkedHashMap<>();
    for (Field field : fields) {
      String source = field.source();
      Term child = source == null ? null : written.get(source);
      if (source != null
          && child != null
          && !child.isName()
          && !written.containsKey(field.name())) {
        Result.Local local = resolver.locals.create(source, child.result(), child.type());
        values.put(local, child.result());
        written.put(source, new Term(local, child.nullable()));
      }
    }
    return values;
  }

  /** Returns a stand-in, which nothing reads, for a field that the class works out by itself. */
  private static Term computed(Op op, Field field, @Nullable ExprSyntax given) {
    if (given != null) {
      throw Problem.at(
          given.span(),
          Tag.UNKNOWN_FIELD,
          "no constructor of %s takes %s; leave it out".formatted(op, field.name()));
    }
    TypeKind kind = field.type().getKind();
    Code value = Code.of(kind == TypeKind.BOOLEAN ? "false" : kind.isPrimitive() ? "0" : "null");
    return Term.of(value.cast(field.type()), field.type());
  }

  private Term leftOut(
      Op op, Field field, Map<String, Term> written, @Nullable Base base, Span span) {
    if (field.role() == Field.Role.OPERATOR && (base == null || !base.givesOperator)) {
      return operator(op, field);
    }
    CopiedFields copies = new CopiedFields(resolver, scope);
    String source = field.source();
    Term child = source == null ? null : written.get(source);
    if (source != null && child == null && base != null && !derivesAlike(base, op, field)) {
      child = leftOut(op, requireNonNull(op.owner().field(source)), written, base, span);
    }
    if (child != null) {
      return copies.fromChild(op, field, child, span);
    } else if (base == null) {
      return copies.fromMatched(op, field, span);
    }
    Term kept =
        HelperTerms.isHelper(scope.builtIr, op)
            ? copies.fromHelper(op, base.node, field, base.span)
            : copies.from(base.node, field, base.span);
    if (kept != null) {
      String what = "the field " + field.name() + " of " + op;
      return new Conversions(scope).convert(kept, Slot.of(field), base.span, what);
    } else if (field.isImplicit() && field.source() == null) {
      return copies.fromMatched(op, field, span);
    }
    throw Problem.at(
        base.span,
        Tag.WRONG_ARITY,
        "this has the type %s, so it may lack a field %s of the type %s; give that field, or narrow it with s @ %s { .. }"
            .formatted(
                Names.ofType(base.node.type()), field.name(), Names.ofType(field.type()), op));
  }

  /** Another operation may give a field of the same name another meaning, as a comparison does. */
  private boolean derivesAlike(Base base, Op op, Field field) {
    return HelperTerms.isHelper(scope.builtIr, op)
        || resolver.opsOf(base.node).stream()
            .map(other -> other.owner().field(field.name()))
            .allMatch(own -> own != null && Objects.equals(own.source(), field.source()));
  }

  static Term operator(Op op, Field field) {
    return Term.of(
        new Result.Constant(requireNonNull(op.constant()), op.operatorValue(), field.type()));
  }

  /** An empty chain makes the whole result decline. */
  private static Term unless(List<Result.Chain> gaps, Result whole) {
    return gaps.isEmpty()
        ? Term.of(whole)
        : new Term(new Result.UnlessEmpty(List.copyOf(gaps), whole), true);
  }

  private Term argument(ExprSyntax syntax, Op op, Field field, List<Result.Chain> gaps) {
    String prefix = "the field " + field.name() + " of ";
    Term term = argument(syntax, Slot.of(field), prefix + op, gaps);
    // The copies of a for-block share their code if they give the same message.
    return term.result() instanceof Result.Required required && resolver.isLoopOp(op)
        ? Term.of(new Result.Required(required.child(), prefix + op.owner().name()))
        : term;
  }

  /** Adds to {@code gaps} the chains that leave the argument without a value if they are empty. */
  private Term argument(ExprSyntax syntax, Slot slot, String what, List<Result.Chain> gaps) {
    Term given = resolver.resolve(syntax, slot);
    if (given.nullable() && !(slot.nullable() && syntax instanceof ExprSyntax.Listed)) {
      if (given.result() instanceof Result.UnlessEmpty partial) {
        gaps.addAll(partial.chains());
        given = Term.of(partial.whole());
      } else if (given.result() instanceof Result.Chain chain && splicesNamesAlone(chain)) {
        gaps.add(chain);
        given = Term.of(chain);
      }
    }
    return required(
        syntax, new Conversions(scope).convert(given, slot, syntax.span(), what), slot, what);
  }

  /** A null child would otherwise surface later, in the engine, without the rule's name. */
  Term required(ExprSyntax syntax, Term term, Slot slot, String what) {
    Result form = term.form();
    boolean unchecked =
        form instanceof Result.Local local
            ? local.source() == Result.Local.Source.JAVA
            : syntax instanceof ExprSyntax.Call call
                ? !Names.isCapitalized(call.name().text())
                    && !(form instanceof Result.Build || form instanceof Result.Rewritten)
                : form instanceof Result.Java && resolver.isInNamedPattern();
    return (slot.nullable() || !scope.builtIr.isNode(slot.type()) || !unchecked)
        ? term
        : Term.of(new Result.Required(term.result(), what));
  }

  /** The test for an empty chain would compute anything but a name twice. */
  private static boolean splicesNamesAlone(Result.Chain chain) {
    return chain.inside().stream().allMatch(run -> Term.of(run).isName());
  }

  /** Resolves {@code Some(value)}, or without a value {@code None}. */
  Term option(@Nullable ExprSyntax value, @Nullable Slot expected) {
    JavaTypes java = scope.java;
    TypeMirror content = expected == null ? null : java.contentOf(expected.type(), Optional.class);
    if (content == null && expected != null && expected.nullable()) {
      return value == null ? resolver.nothing() : resolver.resolve(value, Slot.of(expected.type()));
    }
    List<Result.Chain> gaps = new ArrayList<>();
    Term inner =
        value == null
            ? null
            : content == null
                ? resolver.resolve(value, null)
                : argument(value, Slot.of(content), "Some", gaps);
    if (content == null) {
      boolean typed = inner != null && inner.type().getKind() != TypeKind.NULL;
      content = inner != null && typed ? java.boxed(inner.type()) : scope.builtIr.nodeType();
    }
    Result present = inner == null ? null : inner.result();
    return unless(
        gaps, new Result.Option(present, content, java.declared(Optional.class, content)));
  }
}
