package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the text of a declarative rule as claims over unknowns: one for each alternative, operation
 * and typing. A constant that the rule binds is an unknown too, and a guard is what it promises of
 * the values.
 */
final class RuleClaims {
  /** The width of every integer in a claim. */
  static final int BITS = 6;

  record Claim(UOp before, UOp guard, UOp after) {}

  /** An operation, a binding ({@code @}), a literal ({@code Const}) or an unknown ({@code ?}). */
  private record Term(String head, String name, List<Term> args) {}

  private static final Pattern TOKEN = Pattern.compile("-?\\d+(\\.\\d+)?|\\w+|~>|&&|\\|\\||\\S");
  private static final List<DType> TYPES = List.of(DType.INT8, DType.UINT8, DType.INDEX);

  private final Deque<String> tokens = new ArrayDeque<>();
  private final String op;
  private int fresh;

  private RuleClaims(String text, String op) {
    TOKEN.matcher(text).results().map(MatchResult::group).forEach(tokens::add);
    this.op = op;
  }

  /** The claims on integers and booleans, with {@code op} for the variable of a for-block. */
  static Set<Claim> of(String text, String op) {
    RuleClaims reader = new RuleClaims(text.replaceFirst("^\\w+:", ""), op);
    List<Term> patterns = reader.alternatives();
    Term guard = reader.accept("if") ? reader.guard() : new Term("Const", "true", List.of());
    reader.expect("~>");
    Term result = reader.term().get(0);
    assertThat(reader.tokens).isEmpty();
    Set<Claim> claims = new LinkedHashSet<>();
    for (Term pattern : patterns) {
      List<Term> leaves = leaves(pattern).distinct().toList();
      for (DType integer : TYPES) {
        for (int booleans = 0; booleans < 1 << leaves.size(); booleans++) {
          Map<Term, DType> types = new HashMap<>();
          for (int i = 0; i < leaves.size(); i++) {
            types.put(leaves.get(i), (booleans >> i & 1) == 1 ? DType.BOOL : integer);
          }
          claim(pattern, guard, result, types).ifPresent(claims::add);
        }
      }
    }
    return claims;
  }

  private static Stream<Term> leaves(Term term) {
    return term.args.isEmpty() ? Stream.of(term) : term.args.stream().flatMap(RuleClaims::leaves);
  }

  private static Optional<Claim> claim(
      Term pattern, Term guard, Term result, Map<Term, DType> types) {
    Map<String, UOp> bound = new HashMap<>();
    Optional<UOp> before = UOp.tryBuild(() -> build(pattern, types::get, bound));
    if (before.isEmpty()) {
      return Optional.empty();
    }
    UOp promise = build(guard, unused -> DType.BOOL, bound);
    return promise.vmax() == 0
        ? Optional.empty()
        : Optional.of(
            new Claim(before.get(), promise, build(result, unused -> before.get().dtype(), bound)));
  }

  private static UOp build(Term term, Function<Term, DType> types, Map<String, UOp> bound) {
    List<UOp> args = new ArrayList<>();
    term.args.forEach(arg -> args.add(build(arg, types, bound)));
    return switch (term.head) {
      case "?" -> bound.computeIfAbsent(term.name, name -> UOp.variable(name, types.apply(term)));
      case "@" -> bound.merge(term.name, args.get(0), (first, second) -> first);
      case "Const" -> literal(term.name, types.apply(term));
      case "Is" -> promise(term.name, args.get(0), args.get(args.size() - 1));
      case "Where" -> args.get(0).where(args.get(1), args.get(2));
      case "MulAcc" -> args.get(0).mulAcc(args.get(1), args.get(2));
      default -> {
        String name = term.head.toUpperCase(Locale.ROOT);
        yield args.size() == 1
            ? args.get(0).apply(UnaryOp.valueOf(name))
            : args.get(0).apply(BinaryOp.valueOf(name), args.get(1));
      }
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
      case "integer", "divisor" -> UOp.bool(integer);
      case "bool" -> UOp.bool(!integer);
      case "floating" -> UOp.bool(false);
      case "exact", "after" -> UOp.bool(true);
      case "negatable" ->
          integer && !x.dtype().isUnsigned() ? x.ne(-1L << (BITS - 1)) : UOp.bool(false);
      case "nonNegative" -> integer ? x.ge(0) : UOp.bool(false);
      case "atMost" -> integer ? x.le(y) : UOp.bool(false);
      case "below" -> integer ? x.lt(y) : UOp.bool(false);
      default -> throw new AssertionError("no meaning is known for Is." + guard);
    };
  }

  private Term guard() {
    expect("Is");
    expect(".");
    String name = tokens.pop();
    expect("(");
    Term test = new Term("Is", name, operands(")").get(0));
    return accept("&&")
        ? new Term("And", "", List.of(test, guard()))
        : accept("||") ? new Term("Or", "", List.of(test, guard())) : test;
  }

  private List<Term> alternatives() {
    List<Term> all = new ArrayList<>(term());
    while (accept("|")) {
      all.addAll(term());
    }
    return all;
  }

  private List<Term> term() {
    String token = tokens.pop();
    if (token.equals("!")) {
      term();
      return unknown("_" + fresh++);
    } else if (token.equals("@")) {
      return List.of(new Term("Const", tokens.pop(), List.of()));
    } else if (token.equals("Const")) {
      expect("(");
      String value = tokens.pop();
      expect(")");
      return value.equals("_")
          ? unknown("_" + fresh++)
          : List.of(new Term("Const", value, List.of()));
    } else if (token.equals("(") || token.equals("op") || Character.isUpperCase(token.charAt(0))) {
      return operation(token);
    } else if (accept("@")) {
      return term().stream().map(inner -> new Term("@", token, List.of(inner))).toList();
    }
    return unknown(token.equals("_") ? "_" + fresh++ : token);
  }

  private static List<Term> unknown(String name) {
    return List.of(new Term("?", name, List.of()));
  }

  private List<Term> operation(String first) {
    List<String> heads =
        new ArrayList<>(
            List.of(first.equals("(") ? tokens.pop() : first.equals("op") ? op : first));
    while (first.equals("(") && !accept(")")) {
      expect("|");
      heads.add(tokens.pop());
    }
    boolean anyOrder = tokens.pop().equals("[");
    List<Term> all = new ArrayList<>();
    for (List<Term> args : operands(anyOrder ? "]" : ")")) {
      for (String head : heads) {
        all.add(new Term(head, "", args));
        if (anyOrder) {
          all.add(new Term(head, "", List.of(args.get(1), args.get(0))));
        }
      }
    }
    return all;
  }

  /** Every choice of an alternative for each operand. */
  private List<List<Term>> operands(String close) {
    List<Term> firsts = alternatives();
    List<List<Term>> rests = accept(",") ? operands(close) : List.of(List.of());
    if (rests.get(0).isEmpty()) {
      expect(close);
    }
    return firsts.stream()
        .flatMap(
            first ->
                rests.stream().map(rest -> Stream.concat(Stream.of(first), rest.stream()).toList()))
        .toList();
  }

  private boolean accept(String token) {
    return token.equals(tokens.peek()) && tokens.pop() != null;
  }

  private void expect(String token) {
    assertThat(tokens.poll()).isEqualTo(token);
  }
}
