import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes seeded random rules in three forms: patterns, a chain of ifs, and lists of lambdas. */
public final class RuleWriter {
  private static final List<String> OPS = List.of("Add", "Sub", "Mul", "Div");
  private static final int LITERALS = 8;
  private static final int JOINED_SETS = 20;

  /** So that each hand-written method stays small enough for HotSpot to compile. */
  private static final int RULES_PER_METHOD = 50;

  /** An operand: a constant, a negation, or an operation that may have a constant on one side. */
  private record Operand(String op, int literal, boolean literalFirst) {
    static Operand random(Random random) {
      int literal = random.nextInt(LITERALS);
      String op = OPS.get(random.nextInt(OPS.size()));
      return switch (random.nextInt(8)) {
        case 0 -> new Operand("Neg", -1, false);
        case 1 -> new Operand(op, -1, false);
        case 2, 3 -> new Operand("Const", literal, false);
        default -> new Operand(op, literal, random.nextBoolean());
      };
    }

    String pattern() {
      String constant = "Const(" + literal + ")";
      if (op.equals("Const") || op.equals("Neg")) {
        return op.equals("Const") ? constant : "Neg(_)";
      }
      return op
          + (literal < 0
              ? "(_, _)"
              : literalFirst ? "(" + constant + ", _)" : "(_, " + constant + ")");
    }

    String test(String value, String name) {
      String isOp = value + " instanceof " + op + " " + name;
      if (literal < 0) {
        return isOp;
      }
      return op.equals("Const")
          ? "%s && %s.value() == %d".formatted(isOp, name, literal)
          : "%s && %s.%s() instanceof Const %2$sc && %2$sc.value() == %d"
              .formatted(isOp, name, literalFirst ? "left" : "right", literal);
    }
  }

  private record Rule(String op, Operand left, Operand right) {
    boolean keepsLeft() {
      return (left.literal + right.literal) % 2 == 0;
    }

    String pattern() {
      return "%s(a @ %s, b @ %s) ~> %s,"
          .formatted(op, left.pattern(), right.pattern(), keepsLeft() ? "a" : "b");
    }

    String test(String a, String b) {
      return left.test(a, "l") + " && " + right.test(b, "r");
    }
  }

  private final Path folder;

  private RuleWriter(Path folder) {
    this.folder = folder;
  }

  public static void main(String[] args) throws IOException {
    RuleWriter writer =
        new RuleWriter(Files.createDirectories(Path.of(args[0], "dev/regraft/benchmarks")));
    writer.writeAll(200);
    writer.writeAll(2000);
    writer.writeJoined(rules(200));
  }

  private static List<Rule> rules(int count) {
    Random random = new Random(count);
    Set<Rule> rules = new LinkedHashSet<>();
    while (rules.size() < count) {
      Rule rule =
          new Rule(
              OPS.get(random.nextInt(OPS.size())), Operand.random(random), Operand.random(random));
      if (rule.left.literal >= 0 || rule.right.literal >= 0) {
        rules.add(rule);
      }
    }
    return List.copyOf(rules);
  }

  private void writeAll(int count) throws IOException {
    List<Rule> rules = rules(count);
    // One annotation holds 65,535 bytes, so a large set is made of included ones.
    List<List<Rule>> blocks = chunks(rules, 1000);
    String sets =
        lines(
            IntStream.range(0, blocks.size()).boxed().toList(),
            i -> ruleSet("Block" + i, blocks.get(i)));
    String includes =
        IntStream.range(0, blocks.size())
            .mapToObj(i -> "Tree" + count + ".Block" + i + ".class")
            .collect(Collectors.joining(", "));
    write(
        "Tree" + count,
        "@SuppressWarnings(\"regraft:dead-rule\")\n@RuleSet(ir = Expr.class, include = {%s})\nfinal class Tree%d {\n%s\n}"
            .formatted(includes, count, sets));
    write("Lambdas" + count, lambdas("Lambdas" + count, rules));
    if (count == 200) {
      write("Ifs200", ifs("Ifs200", rules));
    }
  }

  private void writeJoined(List<Rule> rules) throws IOException {
    List<List<Rule>> sets = chunks(rules, rules.size() / JOINED_SETS);
    List<Integer> numbers = IntStream.range(0, sets.size()).boxed().toList();
    write(
        "Joined",
        "@SuppressWarnings(\"regraft:dead-rule\")\nfinal class Joined {\n%s\nstatic PatternMatcher<Expr, Object> all() {\nreturn PatternMatcher.empty(ExprIr.INSTANCE)\n%s;\n}\n}"
            .formatted(
                lines(numbers, i -> ruleSet("Set" + i, sets.get(i))),
                lines(numbers, i -> ".plus(Joined_Set" + i + "Matcher.INSTANCE)")));
  }

  private static String ruleSet(String name, List<Rule> rules) {
    return "@RuleSet(ir = Expr.class)\n@Patterns(\"\"\"\n%s\n\"\"\")\nstatic final class %s {}"
        .formatted(lines(rules, Rule::pattern), name);
  }

  private static String ifs(String name, List<Rule> rules) {
    StringBuilder code =
        new StringBuilder("final class " + name + " {\nstatic Expr match(Expr node) {\n");
    for (String op : OPS) {
      code.append(
          "if (node instanceof %s n) return match%1$s0(n.left(), n.right());\n".formatted(op));
    }
    code.append("return null;\n}\n");
    for (String op : OPS) {
      List<List<Rule>> methods = chunks(ofOp(rules, op), RULES_PER_METHOD);
      for (int i = 0; i < methods.size(); i++) {
        code.append(
            "static Expr match%s%d(Expr a, Expr b) {\n%s\nreturn %s;\n}\n"
                .formatted(
                    op,
                    i,
                    lines(
                        methods.get(i),
                        rule ->
                            "if (%s) return %s;"
                                .formatted(rule.test("a", "b"), rule.keepsLeft() ? "a" : "b")),
                    i + 1 < methods.size() ? "match" + op + (i + 1) + "(a, b)" : "null"));
      }
    }
    return code.append("}").toString();
  }

  private static String lambdas(String name, List<Rule> rules) {
    StringBuilder code = new StringBuilder("final class " + name + " {\n");
    for (String op : OPS) {
      code.append(
          "private static final List<Function<%s, Expr>> FOR_%1$s = new ArrayList<>();\nstatic {\n%s\n}\n"
              .formatted(
                  op,
                  lines(
                      ofOp(rules, op),
                      rule ->
                          "FOR_%s.add(n -> %s ? n.%s() : null);"
                              .formatted(
                                  op,
                                  rule.test("n.left()", "n.right()"),
                                  rule.keepsLeft() ? "left" : "right"))));
    }
    code.append("static Expr match(Expr node) {\n");
    for (String op : OPS) {
      code.append("if (node instanceof %s n) return first(FOR_%1$s, n);\n".formatted(op));
    }
    return code.append(
            """
            return null;
            }
            private static <T> Expr first(List<Function<T, Expr>> rules, T node) {
            for (int i = 0; i < rules.size(); i++) {
            Expr result = rules.get(i).apply(node);
            if (result != null) return result;
            }
            return null;
            }
            }""")
        .toString();
  }

  private static List<Rule> ofOp(List<Rule> rules, String op) {
    return rules.stream().filter(rule -> rule.op.equals(op)).toList();
  }

  private static <T> List<List<T>> chunks(List<T> items, int size) {
    List<List<T>> chunks = new ArrayList<>();
    for (int start = 0; start < items.size(); start += size) {
      chunks.add(items.subList(start, Math.min(items.size(), start + size)));
    }
    return chunks;
  }

  private static <T> String lines(List<T> items, Function<T, String> line) {
    return items.stream().map(line).collect(Collectors.joining("\n"));
  }

  /** Leaves a file alone if it is unchanged, so that Maven does not compile it again. */
  private void write(String name, String body) throws IOException {
    String source =
        """
        package dev.regraft.benchmarks;

        import dev.regraft.annotations.*;
        import dev.regraft.benchmarks.Expr.*;
        import dev.regraft.engine.*;
        import java.util.*;
        import java.util.function.*;

        """
            + body
            + "\n";
    Path file = folder.resolve(name + ".java");
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.writeString(file, source);
    }
  }
}
