package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.symbolic.BinaryOp.ADD;
import static dev.regraft.symbolic.BinaryOp.AND;
import static dev.regraft.symbolic.BinaryOp.EQ;
import static dev.regraft.symbolic.BinaryOp.IDIV;
import static dev.regraft.symbolic.BinaryOp.LT;
import static dev.regraft.symbolic.BinaryOp.MAX;
import static dev.regraft.symbolic.BinaryOp.MIN;
import static dev.regraft.symbolic.BinaryOp.MOD;
import static dev.regraft.symbolic.BinaryOp.MUL;
import static dev.regraft.symbolic.BinaryOp.OR;
import static dev.regraft.symbolic.BinaryOp.SUB;

import dev.regraft.symbolic.text.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Enumerates small expressions, groups them by their values at all points, and counts those that
 * stay larger than the smallest of their group. {@code -Denumerate.size=4} lists them to that size.
 */
class EnumerationTest {
  private static final Integer LONG_RUN = Integer.getInteger("enumerate.size");

  /** The short run takes one in so many of the expressions of three operations. */
  private static final int STRIDE = 13;

  @SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
  enum Family {
    EXTREMES("a in -7..7; b in -7..7", List.of(0, 2), 0, ADD, SUB, MIN, MAX),
    QUOTIENTS("a in 0..150", List.of(1, 2, 4), 1, ADD, SUB, MUL, IDIV, MOD),
    SIGNED_QUOTIENTS("a in -70..70", List.of(-2, 3), 2, ADD, SUB, MUL, IDIV, MOD),
    COMPARISONS("a in 0..17; b in 0..17", List.of(3), 1, ADD, MUL, IDIV, MOD, MIN, LT, EQ),
    CONDITIONS("a in -5..5; b in -5..5", List.of(0, 1), 6, MAX, LT, EQ, AND, OR),
    POLYNOMIALS("a in 1..16; b in 1..16", List.of(1), 9, ADD, SUB, MUL, IDIV, MOD);

    final List<Var> variables;
    final List<Integer> constants;
    final int allowed;
    final List<BinaryOp> operators;

    /** In the short run, {@code allowed} results are known to stay too large. */
    Family(String variables, List<Integer> constants, int allowed, BinaryOp... operators) {
      this.variables = Problem.parse(variables + "; 0").declarations();
      this.constants = constants;
      this.allowed = allowed;
      this.operators = List.of(operators);
    }
  }

  private record Values(DType dtype, List<Long> atEachPoint) {}

  private final List<Map<String, ConstValue>> points = new ArrayList<>(List.of(Map.of()));
  private final Map<UOp, long[]> evaluated = new HashMap<>();
  private final Map<Values, UOp> smallest = new HashMap<>();
  private final List<List<UOp>> bySize = new ArrayList<>();

  @ParameterizedTest
  @EnumSource
  void fewResultsAreLargerThanTheSmallestOfTheirValue(Family family) {
    for (Var v : family.variables) {
      List<Map<String, ConstValue>> fewer = List.copyOf(points);
      points.clear();
      for (long value = v.vmin(); value <= v.vmax(); value++) {
        for (Map<String, ConstValue> point : fewer) {
          points.add(new HashMap<>(point));
          points.get(points.size() - 1).put(v.name(), ConstValue.of(value));
        }
      }
    }
    bySize.add(
        Stream.concat(family.variables.stream(), family.constants.stream().map(UOp::index))
            .toList());
    bySize.get(0).forEach(leaf -> smallest.put(values(leaf), leaf));
    Map<UOp, UOp> results = new HashMap<>();
    for (int size = 1; size <= (LONG_RUN == null ? 3 : LONG_RUN); size++) {
      List<UOp> news = new ArrayList<>();
      List<UOp> inputs = expressions(family, size);
      for (int i = 0; i < inputs.size(); i += LONG_RUN == null && size == 3 ? STRIDE : 1) {
        UOp input = inputs.get(i);
        Values values = values(input);
        UOp result = Symbolic.simplify(input);
        assertWithMessage(FuzzTest.show(input)).that(values(result).equals(values)).isTrue();
        if (!smallest.containsKey(values) && !(result instanceof Const)) {
          news.add(input);
          evaluated.put(input, evaluate(input));
        }
        smallest.merge(values, input, EnumerationTest::smaller);
        smallest.merge(values, result, EnumerationTest::smaller);
        results.putIfAbsent(result, input);
      }
      bySize.add(news);
    }
    List<String> larger = new ArrayList<>();
    for (UOp result : results.keySet()) {
      UOp least = smallest.get(values(result));
      if (size(least) < size(result)) {
        larger.add(
            show(results.get(result)) + "  gives  " + show(result) + "  for  " + show(least));
      }
    }
    if (LONG_RUN == null) {
      assertWithMessage(String.join("\n", larger)).that(larger.size()).isAtMost(family.allowed);
    } else {
      larger.stream().sorted().forEach(line -> System.out.println(family + " " + line));
      System.out.println(family + ": " + larger.size() + " of " + results.size() + " results");
    }
  }

  /** One more operation on the first expressions of their groups. */
  private List<UOp> expressions(Family family, int size) {
    List<UOp> all = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      for (UOp x : bySize.get(i)) {
        for (UOp y : bySize.get(size - 1 - i)) {
          for (BinaryOp op : family.operators) {
            boolean divides = op == IDIV || op == MOD;
            boolean isLinear = y instanceof Const || !(divides || op == MUL);
            if (x.dtype().equals(y.dtype())
                && x.dtype().isBool() == (op == AND || op == OR)
                && (isLinear || family == Family.POLYNOMIALS)
                && !(divides && (x instanceof Const || (y.vmin() <= 0 && y.vmax() >= 0)))) {
              all.add(x.apply(op, y));
            }
          }
          if (family == Family.CONDITIONS && x.dtype().isBool() && y.dtype().isInt()) {
            bySize.get(0).forEach(z -> all.addAll(List.of(x.where(y, z), x.where(z, y))));
          }
        }
      }
    }
    return all;
  }

  private Values values(UOp node) {
    return new Values(node.dtype(), Arrays.stream(evaluate(node)).boxed().toList());
  }

  private long[] evaluate(UOp node) {
    long[] values = evaluated.get(node);
    if (values != null) {
      return values;
    }
    values = new long[points.size()];
    List<long[]> operands = node.sources().stream().map(this::evaluate).toList();
    for (int i = 0; i < values.length; i++) {
      long x = operands.isEmpty() ? node.vmin() : operands.get(0)[i];
      if (node instanceof Binary b) {
        values[i] = apply(b.op(), x, operands.get(1)[i]);
      } else if (node instanceof Ternary) {
        values[i] = operands.get(x == 1 ? 1 : 2)[i];
      } else if (node instanceof Unary u) {
        values[i] = u.op() == UnaryOp.NOT ? 1 - x : -x;
      } else {
        values[i] = node instanceof Var v ? points.get(i).get(v.name()).asLong() : x;
      }
    }
    if (operands.isEmpty()) {
      evaluated.put(node, values);
    }
    return values;
  }

  private static long apply(BinaryOp op, long x, long y) {
    return Evaluator.binary(op, DType.INDEX, ConstValue.of(x), ConstValue.of(y))
        .orElseThrow()
        .asLong();
  }

  private static UOp smaller(UOp a, UOp b) {
    return size(b) < size(a) ? b : a;
  }

  /** The distinct operations. */
  static long size(UOp root) {
    return new HashSet<>(UOpIr.INSTANCE.topologicalOrder(root))
        .stream().filter(node -> !node.sources().isEmpty()).count();
  }

  private static String show(UOp node) {
    return FuzzTest.show(node).replaceAll("\\w+ in \\S+; ", "");
  }
}
