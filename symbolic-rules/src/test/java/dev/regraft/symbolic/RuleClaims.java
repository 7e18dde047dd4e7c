package dev.regraft.symbolic;

import dev.regraft.processor.parse.Definition;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.parse.PatternSyntax;
import dev.regraft.processor.parse.PatternSyntax.Style;
import dev.regraft.processor.parse.RuleSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A declarative rule as claims over unknowns: one for each alternative and typing. A constant that
 * the rule binds is an unknown too, and so is the rest of a chain. A guard is what it promises of
 * the values. Syntax that has no meaning here fails the test.
 */
final class RuleClaims {
  /** The width of every integer in a claim. */
  static final int BITS = 6;

  record Claim(UOp before, UOp guard, UOp after) {}

  /** An operation, a binding ({@code @}), a literal ({@code Const}) or an unknown ({@code ?}). */
  private record Term(String head, String name, List<Term> args) {}

  private static final List<DType> TYPES = List.of(DType.INT8, DType.UINT8, DType.INDEX);

  private final RuleSyntax rule;
  private final List<Definition> definitions;
  private final String op;
  private int fresh;

  private RuleClaims(RuleSyntax rule, List<Definition> definitions, String op) {
    this.rule = rule;
    this.definitions = definitions;
    this.op = op;
  }

  /** The claims on integers and booleans, with {@code op} for the variable of a for-block. */
  static Set<Claim> of(RuleSyntax rule, List<Definition> definitions, String op) {
    RuleClaims reader = new RuleClaims(rule, definitions, op);
    Set<Claim> claims = new LinkedHashSet<>();
    for (Term pattern : reader.alternatives(rule.pattern(), Map.of())) {
      List<Term> leaves = leaves(pattern).distinct().toList();
      for (DType integer : TYPES) {
        for (int booleans = 0; booleans < 1 << leaves.size(); booleans++) {
          Map<Term, DType> types = new HashMap<>();
          for (int i = 0; i < leaves.size(); i++) {
            types.put(leaves.get(i), (booleans >> i & 1) == 1 ? DType.BOOL : integer);
          }
          reader.claim(pattern, types).ifPresent(claims::add);
        }
      }
    }
    return claims;
  }

  private static Stream<Term> leaves(Term term) {
    return term.args.isEmpty() ? Stream.of(term) : term.args.stream().flatMap(RuleClaims::leaves);
  }

  private Optional<Claim> claim(Term pattern, Map<Term, DType> types) {
    Map<String, UOp> bound = new HashMap<>();
    UOp before = UOp.tryBuild(() -> build(pattern, types::get, bound)).orElse(null);
    UOp promise = UOp.bool(before != null);
    for (RuleSyntax.Clause clause : rule.clauses()) {
      if (promise.vmax() == 1 && clause.name() == null) {
        promise = promise.and(evaluate(clause.value(), DType.BOOL, bound));
      } else if (promise.vmax() == 1) {
        bound.put(clause.name().text(), evaluate(clause.value(), before.dtype(), bound));
      }
    }
    return promise.vmax() == 0
        ? Optional.empty()
        : Optional.of(new Claim(before, promise, evaluate(rule.result(), before.dtype(), bound)));
  }

  private static UOp build(Term term, Function<Term, DType> types, Map<String, UOp> bound) {
    List<UOp> args = term.args.stream().map(arg -> build(arg, types, bound)).toList();
    return switch (term.head) {
      case "?" -> bound.computeIfAbsent(term.name, name -> UOp.variable(name, types.apply(term)));
      case "@" -> bound.merge(term.name, args.get(0), (first, second) -> first);
      case "Const" -> literal(term.name, types.apply(term));
      default -> operation(term.head, args);
    };
  }

  /** A guard or a result. A constant in it has the given type. */
  private UOp evaluate(ExprSyntax syntax, DType dtype, Map<String, UOp> bound) {
    if (syntax instanceof ExprSyntax.Named name && bound.containsKey(name.span().text())) {
      return bound.get(name.span().text());
    } else if (syntax instanceof ExprSyntax.Binary both) {
      return operation(
          Map.of("&&", "And", "||", "Or").get(both.operator()),
          List.of(evaluate(both.left(), dtype, bound), evaluate(both.right(), dtype, bound)));
    } else if (syntax instanceof ExprSyntax.Listed chain) {
      return operation(
          head(chain.chain()),
          chain.items().stream()
              .filter(item -> !item.spliced() || bound.containsKey(item.value().span().text()))
              .map(item -> evaluate(item.value(), dtype, bound))
              .toList());
    }
    ExprSyntax.Call call = (ExprSyntax.Call) syntax;
    if (call.name().text().equals("Const")) {
      return literal(call.arguments().get(0).span().text(), dtype);
    }
    List<UOp> args = call.arguments().stream().map(arg -> evaluate(arg, dtype, bound)).toList();
    return call.target() == null
        ? operation(head(call.name()), args)
        : promise(
            call.target().span().text() + "." + call.name().text(),
            args.get(0),
            args.get(args.size() - 1));
  }

  /** A binary operation of more or fewer operands is a chain. */
  private static UOp operation(String head, List<UOp> args) {
    String name = head.toUpperCase(Locale.ROOT);
    if (Stream.of(BinaryOp.values()).anyMatch(op -> op.name().equals(name))) {
      return args.stream().reduce((a, b) -> a.apply(BinaryOp.valueOf(name), b)).orElseThrow();
    }
    return switch (head) {
      case "Where" -> args.get(0).where(args.get(1), args.get(2));
      case "MulAcc" -> args.get(0).mulAcc(args.get(1), args.get(2));
      default -> args.get(0).apply(UnaryOp.valueOf(name));
    };
  }

  private static UOp literal(String text, DType dtype) {
    ConstValue value =
        switch (text) {
          case "true", "false" -> ConstValue.of(text.equals("true"));
          case "zero", "one" ->
              dtype.isBool()
                  ? ConstValue.of(text.equals("one"))
                  : ConstValue.of(text.equals("one") ? 1 : 0);
          default ->
              text.contains(".")
                  ? ConstValue.of(Double.parseDouble(text))
                  : ConstValue.of(Long.parseLong(text));
        };
    return Const.of(value, dtype);
  }

  /** What a method of {@code Is} promises. */
  private static UOp promise(String guard, UOp x, UOp y) {
    boolean integer = x.dtype().isInt();
    return switch (guard) {
      case "Is.integer", "Is.divisor" -> UOp.bool(integer);
      case "Is.bool" -> UOp.bool(!integer);
      case "Is.floating" -> UOp.bool(false);
      case "Is.exact", "Is.after" -> UOp.bool(true);
      case "Is.negatable" ->
          integer && !x.dtype().isUnsigned() ? x.ne(-1L << (BITS - 1)) : UOp.bool(false);
      case "Is.nonNegative" -> integer ? x.ge(0) : UOp.bool(false);
      case "Is.atMost" -> integer ? x.le(y) : UOp.bool(false);
      case "Is.below" -> integer ? x.lt(y) : UOp.bool(false);
      default -> throw new AssertionError("no meaning is known for " + guard);
    };
  }

  private String head(Name name) {
    boolean isVariable =
        rule.loops().stream().anyMatch(loop -> loop.variable().text().equals(name.text()));
    return isVariable ? op : name.text();
  }

  /** Each way to match. Within a named pattern, {@code parameters} has those of its arguments. */
  private List<Term> alternatives(PatternSyntax pattern, Map<String, List<Term>> parameters) {
    if (pattern instanceof PatternSyntax.Wildcard || pattern instanceof PatternSyntax.Not) {
      return unknown("_" + fresh++);
    } else if (pattern instanceof PatternSyntax.Named name) {
      return parameters.getOrDefault(name.variable().text(), unknown(name.variable().text()));
    } else if (pattern instanceof PatternSyntax.Literal literal) {
      return List.of(new Term("Const", literal.span().text(), List.of()));
    } else if (pattern instanceof PatternSyntax.Grouped group) {
      return alternatives(group.inner(), parameters);
    } else if (pattern instanceof PatternSyntax.Or or) {
      return or.alternatives().stream()
          .flatMap(each -> alternatives(each, parameters).stream())
          .toList();
    } else if (pattern instanceof PatternSyntax.Bound named) {
      return alternatives(named.inner(), parameters).stream()
          .map(inner -> new Term("@", named.name().text(), List.of(inner)))
          .toList();
    } else if (pattern instanceof PatternSyntax.Extracted use) {
      return expand(use, parameters);
    }
    return operations((PatternSyntax.Applied) pattern, parameters);
  }

  private static List<Term> unknown(String name) {
    return List.of(new Term("?", name, List.of()));
  }

  /** A named pattern, or else one of the extractors for constants. */
  private List<Term> expand(PatternSyntax.Extracted use, Map<String, List<Term>> parameters) {
    for (Definition definition : definitions) {
      if (definition.name().text().equals(use.name().text())) {
        Map<String, List<Term>> arguments = new HashMap<>();
        for (int i = 0; i < definition.parameters().size(); i++) {
          arguments.put(
              definition.parameters().get(i).text(),
              alternatives(use.arguments().get(i), parameters));
        }
        return alternatives(definition.body(), arguments);
      }
    }
    return List.of(new Term("Const", use.name().text(), List.of()));
  }

  private List<Term> operations(PatternSyntax.Applied applied, Map<String, List<Term>> parameters) {
    if (head(applied.heads().get(0)).equals("Const")) {
      return alternatives(applied.positional().get(0), parameters);
    }
    List<List<Term>> choices = List.of(List.of());
    for (PatternSyntax operand : applied.positional()) {
      List<List<Term>> longer = new ArrayList<>();
      PatternSyntax rest = operand instanceof PatternSyntax.Dots dots ? dots.inner() : null;
      longer.addAll(rest == null ? List.of() : choices);
      for (Term term : alternatives(rest == null ? operand : rest, parameters)) {
        choices.forEach(
            before -> longer.add(Stream.concat(before.stream(), Stream.of(term)).toList()));
      }
      choices = longer;
    }
    List<Term> all = new ArrayList<>();
    for (List<Term> args : choices) {
      for (Name name : applied.heads()) {
        all.add(new Term(head(name), "", args));
        if (applied.style() == Style.ANY_ORDER) {
          all.add(new Term(head(name), "", List.of(args.get(1), args.get(0))));
        }
      }
    }
    return all;
  }
}
