package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Faults;
import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Suggestions;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.parse.RuleSyntax;
import dev.regraft.processor.parse.RuleSyntax.ForHeader;
import dev.regraft.processor.rule.Binding;
import dev.regraft.processor.rule.Clause;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Signature;
import dev.regraft.processor.rule.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Resolves one rule, once for each operation of the for-blocks around it. */
record RuleResolver(SetScope scope) {
  /** Returns the copies of the rule; none for a method that has no usable {@code body}. */
  List<Variant> resolve(RuleSyntax rule, @Nullable MethodBody body) {
    List<Variant> variants = new ArrayList<>();
    for (Map<String, Op> loopOps : iterations(rule)) {
      try {
        Variant variant = variant(rule, body, loopOps);
        if (variant == null) {
          return List.of();
        }
        variants.addAll(rule.isScope() ? forEachMark(variant, rule) : List.of(variant));
      } catch (Problem problem) {
        throw loopOps.isEmpty() ? problem : problem.noting("with " + describe(loopOps));
      }
    }
    return variants;
  }

  private static List<Variant> forEachMark(Variant variant, RuleSyntax rule) {
    return new MarkedChildren(rule.pattern().span())
        .of(variant.pattern()).stream().map(variant::withPattern).toList();
  }

  /** Returns the typing of what a rule gives, or null if that is the replacement of a node. */
  private @Nullable ValueResults valueOf(RuleSyntax rule) {
    Signature function = scope.function;
    if (!rule.isScope()) {
      return function == null
          ? null
          : new ValueResults(scope, function.name(), function.value(), function.isOptional());
    } else if (function != null) {
      throw Problem.at(
          rule.span(),
          Tag.BAD_SCOPE,
          "a function has no scopes; give it a further parameter, and pass that on");
    } else if (scope.context == null) {
      throw Problem.at(
          rule.span(),
          Tag.MISSING_CONTEXT,
          "a scope rule gives a context, but its set has none; add context = X.class to @RuleSet");
    }
    return new ValueResults(scope, "the context", scope.context, /* isOptional= */ false);
  }

  private static String describe(Map<String, Op> loopOps) {
    return loopOps.entrySet().stream()
        .map(entry -> entry.getKey() + " = " + entry.getValue())
        .collect(Collectors.joining(", "));
  }

  private List<Map<String, Op>> iterations(RuleSyntax rule) {
    List<Map<String, Op>> all = List.of(Map.of());
    for (ForHeader loop : rule.loops()) {
      String name = loop.variable().text();
      if (all.get(0).containsKey(name)
          || name.equals("ctx")
          || scope.isParameter(name)
          || name.equals("_")) {
        throw Problem.at(
            loop.variable().span(), Tag.DUPLICATE_NAME, name + " is taken; choose another name");
      }
      List<Op> ops = operations(loop);
      Limits.check(
          loop.span(), (long) all.size() * ops.size(), Limits.FOR_COPIES, "copies of a rule");
      List<Map<String, Op>> longer = new ArrayList<>();
      for (Map<String, Op> outer : all) {
        for (Op op : ops) {
          Map<String, Op> iteration = new LinkedHashMap<>(outer);
          iteration.put(name, op);
          longer.add(iteration);
        }
      }
      all = longer;
    }
    return all;
  }

  private List<Op> operations(ForHeader loop) {
    IrModel ir = scope.ir;
    Name groupName = loop.group();
    List<Op> group =
        groupName == null
            ? ir.ops().stream()
                .filter(op -> ir.opNames().contains(op.name()))
                .sorted(Comparator.comparing(Op::name))
                .toList()
            : ir.groups().get(groupName.text());
    if (group == null) {
      String text = requireNonNull(groupName).text();
      throw Problem.at(
          groupName.span(),
          Tag.UNKNOWN_GROUP,
          Names.of(ir.declaration())
              + " has no group "
              + text
              + Suggestions.among(
                  text, ir.groups().keySet(), "name one with @Group, or list the operations"));
    }
    if (loop.ops() == null) {
      return group;
    }
    Set<Op> listed = new LinkedHashSet<>();
    for (Name name : loop.ops()) {
      Op op = ir.op(name.text());
      if (op == null) {
        throw scope.unknownOperation(name);
      }
      if (!group.contains(op)) {
        throw Problem.at(
            name.span(),
            Tag.UNKNOWN_OPERATION,
            op
                + " is not in this group"
                + Suggestions.choices(op.name(), group.stream().map(Op::name).toList()));
      }
      if (!listed.add(op)) {
        throw Problem.at(name.span(), Tag.DUPLICATE_NAME, op + " is listed twice; remove one");
      }
    }
    return List.copyOf(listed);
  }

  private @Nullable Variant variant(
      RuleSyntax rule, @Nullable MethodBody body, Map<String, Op> loopOps) {
    ValueResults value = valueOf(rule);
    PatternResolver patterns = new PatternResolver(scope, loopOps, rule.span(), rule.isScope());
    Signature function = scope.function;
    Pattern pattern =
        patterns.resolve(
            rule.pattern(), Slot.of(function == null ? scope.ir.nodeType() : function.subject()));
    Map<String, Binding> bindings = patterns.binder.finish();
    checkSize(pattern, rule.pattern().span());
    ExprResolver expressions = new ExprResolver(scope, pattern, bindings, loopOps);
    Faults faults = new Faults();
    List<Clause> clauses = new ArrayList<>();
    Limits.check(rule.span(), rule.clauses().size(), Limits.NESTING, "guards and lets");
    rule.clauses().stream()
        .flatMap(clause -> Stream.ofNullable(clause.name()))
        .forEach(name -> expressions.locals.announce(name.text()));
    rule.clauses().forEach(clause -> faults.addTo(clauses, () -> expressions.clause(clause)));
    List<Term> results = new ArrayList<>();
    ExprSyntax result = rule.result();
    if (result != null) {
      Slot slot = new Slot(value == null ? scope.builtIr.nodeType() : value.valueType(), true);
      faults.addTo(
          results, () -> asResult(expressions.resolve(result, slot), rule, pattern, result.span()));
    } else if (body != null) {
      faults.addTo(
          results, () -> asResult(body.call(expressions, rule.span()), rule, pattern, rule.span()));
    }
    faults.throwIfAny();
    return results.isEmpty()
        ? null
        : new Variant(
            loopOps,
            pattern,
            bindings,
            List.copyOf(clauses),
            results.get(0).result(),
            !rule.mayDecline() || (body != null && body.cannotDecline()));
  }

  private Term asResult(Term result, RuleSyntax rule, Pattern pattern, Span span) {
    ValueResults value = valueOf(rule);
    if (value != null) {
      return value.of(result, rule.mayDecline(), span);
    }
    Term node = asNode(result, rule.mayDecline(), span);
    checkSort(pattern, node, span);
    return node;
  }

  private static void checkSize(Pattern pattern, Span span) {
    int operations =
        count(
            pattern,
            part ->
                part instanceof Pattern.Node
                    || part instanceof Pattern.Chained
                    || part instanceof Pattern.Extract
                    || part instanceof Pattern.Run);
    Limits.check(span, operations, Limits.OPERATIONS, "operations in one pattern");
    int values =
        count(pattern, part -> part instanceof Pattern.Bind || part instanceof Pattern.Literal);
    Limits.check(span, values, Limits.VALUES, "names and literals in one pattern");
  }

  /** Counts the parts of a kind on the way to match that has the most. */
  private static int count(Pattern pattern, Predicate<Pattern> kind) {
    IntStream inside = pattern.inside().stream().mapToInt(inner -> count(inner, kind));
    return pattern instanceof Pattern.Or
        ? inside.max().orElse(0)
        : inside.sum() + (kind.test(pattern) ? 1 : 0);
  }

  private Term asNode(Term result, boolean mayDecline, Span span) {
    TypeMirror content = scope.java.contentOf(result.type(), Optional.class);
    Term node =
        content == null ? result : new Term(new Result.OrNull(result.result(), content), true);
    if (node.type().getKind() != TypeKind.NULL && !scope.builtIr.isNode(node.type())) {
      throw Problem.at(
          span,
          Tag.TYPE_MISMATCH,
          "a rule gives a node of %s, but this has the type %s; build one with an operation"
              .formatted(Names.ofType(scope.builtIr.nodeType()), Names.ofType(result.type())));
    }
    if (node.nullable() && !mayDecline) {
      throw Problem.at(
          span,
          Tag.MAY_DECLINE,
          "~> promises a node, but this may be null or empty; write => so that the rule may"
              + " decline");
    }
    return node;
  }

  private void checkSort(Pattern pattern, Term result, Span span) {
    Set<Op> roots = pattern.rootOps();
    if (roots == null || result.type().getKind() == TypeKind.NULL) {
      return;
    }
    for (Op root : roots) {
      TypeMirror sort = scope.ir.missingSort(root, result.type());
      if (sort != null) {
        throw Problem.at(
            span,
            Tag.WRONG_SORT,
            "%s is of the sort %s, so %s cannot take its place; give a %s"
                .formatted(
                    root, Names.ofType(sort), Names.ofType(result.type()), Names.ofType(sort)));
      }
    }
  }
}
