package dev.regraft.examples.query;

import static java.util.stream.Collectors.joining;

import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.ir.Type;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes random pipelines, and beside each the same query in SQL, without the example's parser. */
final class RandomQueries {
  record Both(String pipeline, String sql) {
    /** Fills the holes of both templates with the same parts. */
    static Both of(String pipeline, String sql, Both... parts) {
      return new Both(
          pipeline.formatted(Stream.of(parts).map(Both::pipeline).toArray()),
          sql.formatted(Stream.of(parts).map(Both::sql).toArray()));
    }

    static Both same(String template, Both... parts) {
      return of(template, template, parts);
    }
  }

  static final Schema SCHEMA =
      Schema.EMPTY
          .with("i", Type.INT)
          .with("j", Type.INT)
          .with("x", Type.FLOAT)
          .with("s", Type.TEXT)
          .with("d", Type.DATE)
          .with("p", Type.BOOL)
          .with("q", Type.BOOL)
          .with("r", Type.BOOL);

  private final Random random;
  private final boolean mayDivideByZero;
  private final Map<String, Type> columns = new LinkedHashMap<>();

  RandomQueries(long seed, boolean mayDivideByZero) {
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.mayDivideByZero = mayDivideByZero;
  }

  static String sqlType(Type type) {
    return switch (type) {
      case BOOL -> "boolean";
      case INT -> "bigint";
      case FLOAT -> "double precision";
      case TEXT -> "varchar";
      case DATE -> "date";
    };
  }

  List<List<Object>> rows(int count) {
    return Stream.generate(
            () -> SCHEMA.names().stream().map(SCHEMA::typeOf).map(this::value).toList())
        .limit(count)
        .toList();
  }

  private Object value(Type type) {
    if (random.nextInt(6) == 0) {
      return null;
    }
    return switch (type) {
      case BOOL -> random.nextBoolean();
      case INT -> random.nextLong(-4, 6);
      case FLOAT -> random.nextInt(-8, 12) / 4.0;
      case TEXT -> pick("", "a", "A", "ab", "it's", "3", "\u00e9");
      case DATE -> LocalDate.of(2023, 12, 30).plusDays(random.nextInt(5) * 31L);
    };
  }

  /** The SQL reads a table {@code t} whose extra column {@code n} keeps the rows in order. */
  Both query() {
    columns.clear();
    SCHEMA.names().forEach(name -> columns.put(name, SCHEMA.typeOf(name)));
    Both query = Both.same("t");
    for (int steps = random.nextInt(1, 7); steps > 0; steps--) {
      query = step(query);
    }
    return Both.of("%s", "select " + names() + " from %s order by n", query);
  }

  private Both step(Both input) {
    int kind = random.nextInt(5);
    if (kind < 2) {
      return Both.of(
          "%s\n| filter %s",
          "(select * from %s where %s)", input, expr(Type.BOOL, random.nextInt(4)));
    } else if (kind == 2) {
      List<String> shuffled = new ArrayList<>(columns.keySet());
      Collections.shuffle(shuffled, random);
      Map<String, Type> before = Map.copyOf(columns);
      columns.clear();
      shuffled.stream().limit(random.nextInt(2, 9)).forEach(c -> columns.put(c, before.get(c)));
      return Both.of("%s\n| select " + names(), "(select n, " + names() + " from %s)", input);
    }
    // Often a name that is taken, or that a select has dropped, and then with any type.
    String name = pick("i", "x", "p", "q", "u", "v");
    Type type = pick(Type.values());
    Both value = expr(type, random.nextInt(4));
    columns.put(name, type);
    String list =
        columns.keySet().stream()
            .map(c -> c.equals(name) ? "%2$s as " + c : c)
            .collect(joining(", "));
    return Both.of(
        "%s\n| withColumn " + name + " = %s", "(select n, " + list + " from %1$s)", input, value);
  }

  private String names() {
    return String.join(", ", columns.keySet());
  }

  private Both expr(Type type, int depth) {
    if (depth == 0 || random.nextInt(6) == 0) {
      return leaf(type);
    }
    Function<Type, Both> sub = of -> expr(of, depth - 1);
    return switch (random.nextInt(14)) {
      case 0 ->
          Both.same(
              "case when %s then %s else %s end",
              sub.apply(Type.BOOL), sub.apply(type), sub.apply(type));
      case 1 ->
          Both.same(
              "case when %s then %s when %s then %s end",
              sub.apply(Type.BOOL), sub.apply(type), leaf(Type.BOOL), leaf(type));
      case 2 -> Both.same("coalesce(%s, %s)", sub.apply(type), sub.apply(type));
      case 3 -> cast(sub.apply(type), type);
      default ->
          switch (type) {
            case BOOL -> condition(sub);
            case INT ->
                random.nextBoolean() ? arithmetic(sub.apply(type), sub.apply(type)) : integer(sub);
            case FLOAT ->
                switch (random.nextInt(5)) {
                  case 0 -> cast(sub.apply(Type.INT), type);
                  case 1 -> Both.same(pick("abs(%s)", "(- %s)"), sub.apply(type));
                  case 2 ->
                      Both.of(
                          "(%s * %s)",
                          "(cast(%s as double precision) * %s)",
                          sub.apply(Type.INT),
                          sub.apply(type));
                  default -> arithmetic(sub.apply(type), sub.apply(type));
                };
            case TEXT ->
                switch (random.nextInt(3)) {
                  case 0 -> Both.same("upper(%s)", sub.apply(type));
                  case 1 ->
                      Both.of("concat(%s, %s)", "(%s || %s)", sub.apply(type), sub.apply(type));
                  default -> cast(sub.apply(pick(Type.INT, Type.DATE)), type);
                };
            case DATE -> leaf(type);
          };
    };
  }

  private Both condition(Function<Type, Both> sub) {
    Type type = pick(Type.values());
    return switch (random.nextInt(9)) {
      case 0, 1, 2, 3 ->
          Both.same(
              pick("(%s and %s)", "(%s and %s)", "(%s or %s)"),
              sub.apply(Type.BOOL),
              sub.apply(Type.BOOL));
      case 4 -> Both.same("(not %s)", sub.apply(Type.BOOL));
      case 5 -> Both.same(pick("(%s is null)", "(%s is not null)"), sub.apply(type));
      case 6 -> Both.same("(%s between %s and %s)", sub.apply(type), sub.apply(type), leaf(type));
      default ->
          Both.same(
              "(%s " + pick("<", "<=", "=", "<>", ">=", ">") + " %s)",
              sub.apply(type),
              sub.apply(type));
    };
  }

  private Both arithmetic(Both a, Both b) {
    String op = pick("+", "-", "*", "/", "%%");
    if (!mayDivideByZero && (op.equals("/") || op.equals("%%"))) {
      return Both.of(
          "(%s " + op + " case when %2$s <> 0 then %2$s end)",
          "(%s " + op + " nullif(%s, 0))",
          a,
          b);
    }
    return Both.same("(%s " + op + " %s)", a, b);
  }

  private Both integer(Function<Type, Both> sub) {
    return switch (random.nextInt(5)) {
      case 0 -> Both.same(pick("abs(%s)", "(- %s)", "(%s / 2)"), sub.apply(Type.INT));
      case 1 -> Both.same("length(%s)", sub.apply(Type.TEXT));
      case 2 -> Both.of("cast(%s as int)", "cast(trunc(%s) as bigint)", sub.apply(Type.FLOAT));
      case 3 -> cast(sub.apply(Type.BOOL), Type.INT);
      default ->
          cast(
              Both.same(
                  "extract(" + pick("year", "month", "day") + " from %s)", sub.apply(Type.DATE)),
              Type.INT);
    };
  }

  private Both leaf(Type type) {
    String[] fitting =
        columns.keySet().stream().filter(c -> columns.get(c) == type).toArray(String[]::new);
    if (fitting.length > 0 && random.nextInt(3) > 0) {
      return Both.same(pick(fitting));
    }
    Object value = value(type);
    if (value == null) {
      return cast(Both.same("null"), type);
    }
    String quoted = "'" + value.toString().replace("'", "''") + "'";
    String text = type == Type.TEXT ? quoted : type == Type.DATE ? "date " + quoted : "" + value;
    return new Both(text, "cast(" + text + " as " + sqlType(type) + ")");
  }

  private static Both cast(Both operand, Type type) {
    return Both.of("cast(%s as " + type + ")", "cast(%s as " + sqlType(type) + ")", operand);
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
