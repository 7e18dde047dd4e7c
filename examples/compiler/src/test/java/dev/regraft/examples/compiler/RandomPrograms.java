package dev.regraft.examples.compiler;

import static java.util.stream.Collectors.joining;

import dev.regraft.examples.compiler.ir.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes programs that end. All functions use the same few names, so shadowing is common. Blocks
 * are small and indices stray, so pointers often meet.
 */
final class RandomPrograms {
  private static final long[] EDGES = {-8, -2, 7, 8, 16, 63, 64, 65, 255};
  private static final long[] POWERS = {-(1L << 31), 1L << 31, 1L << 32, 1L << 62, Long.MIN_VALUE};

  // In a template, E is any expression, C a constant, K a single bit, P a pointer and I an index.
  // X and Y are variables or arithmetic and O is an operator, each the same throughout.
  private static final Pattern HOLE = Pattern.compile("[ECPIXYK]");
  private static final String[] IDIOMS =
      """
      (X O X), (X + Y - Y), (E O C O C), (X + C == C), (X & C), (E & C & C), (E / K),
      (E % K), ((E & C) / K), ((E & C) % K), (E * K), (E * E + E), (E >> C & C),
      ((E << C) == C), ((E & C) < (E | C)), ((E & C) + (E & C) O C), (X * K * (Y * C) & C),
      (-E), ((X O Y) == 0 == 0), (P[I] O E), (E O P[I]), (P[I] + { P[I] = E; P[I] }),
      if X O Y { E O (X O Y) } else { E O (X O Y) }, if X == C { X O E } else { X O E },
      if X { if X { E } else { E } } else { X O E }, if X < 0 { X / K } else { X % K },
      if X >= 0 { X / K } else { X % K }, if P[I] { P[I] = E; P[I] } else { P[I] },
      { let t = X O Y; if t { t + (X O Y) } else { t - (X O Y) } },
      """
          .split(",\\s");
  private static final String[] INDICES =
      """
      0, 0, 0, 1, 1, 2, -1, -2, X, X & 1, X & 3, X % 2, (X & 1) + 1,
      2 * (X & 1), 2 * (X & 1) + 1, (X & 1) * K, X >> 63, P[0] & 1, C,
      """
          .split(",\\s");

  private final Random random;
  private final List<String> calls = new ArrayList<>();

  RandomPrograms(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  /** Returns arguments for the {@code main(a, b, c)} of a program. */
  long[] arguments() {
    return IntStream.range(0, 3).mapToLong(i -> number()).toArray();
  }

  String program() {
    StringBuilder text = new StringBuilder("fn box(a) { let p = alloc(2); p[0] = a; p }\n");
    for (int i = random.nextInt(4); i > 0; i--) {
      text.append(random.nextInt(3) == 0 ? recursive("f" + i) : plain("f" + i));
    }
    String blocks = "let p = alloc(%s); let q = alloc(%s);".formatted(size(), size());
    return text + "fn main(a, b, c) { " + blocks + statements(random.nextInt(1, 8), 3) + "}\n";
  }

  private String plain(String name) {
    String second = pick("let q = alloc(2);", "let q = p + 1;", "let q = b;");
    String body = second + statements(random.nextInt(3), 2);
    calls.add(name + "(E, E, E, P)");
    return "fn " + name + "(b, c, a, p) { " + body + "}\n";
  }

  private String recursive(String name) {
    String step = "%s %s %s(n - 1, b, c, %s, q, p)".formatted(expr(1), operator(), name, expr(1));
    String body = "if (n < 1) | (n > 3) { %s } else { %s }".formatted(expr(1), step);
    calls.add(name + "(" + pick("2", "3", "E & 3") + ", E, E, E, P, P)");
    return "fn " + name + "(n, a, b, c, p, q) { " + body + " }\n";
  }

  private String statements(int count, int depth) {
    return IntStream.range(0, count).mapToObj(i -> statement(depth)).collect(joining("\n"))
        + (expr(depth) + pick("", "", fill(" + P[I]", 0)));
  }

  private String statement(int depth) {
    return switch (random.nextInt(14)) {
      case 0, 1, 2, 3 -> fill("let " + variable() + " = E;", depth);
      case 4 -> fill("let " + variable() + " = P[I];", depth);
      case 5 -> fill("let " + pick("p", "q") + pick(" = alloc(2);", " = P + (I);", " = P;"), depth);
      case 6 -> fill(pick("E;", "if E { P[I] = E };"), depth - 1);
      case 7 -> fill("let " + pick("p", "q") + " = box(E);", depth - 1);
      case 8, 9, 10 -> reload();
      default -> fill("P[I] = E;", depth - 1);
    };
  }

  /** Reads a cell again after a write that may hit it, and keeps what it read where that shows. */
  private String reload() {
    String cell = fill("P[I]", 0);
    String write = fill(pick("P[I] = E", "P[I] = E", "P[I] = E", "if E { P[I] = E }", call()), 0);
    return "%s = %s; %s; %s[0] = %1$s;".formatted(cell, expr(0), write, random.nextInt(1_000));
  }

  private String call() {
    return calls.isEmpty() ? "box(E)" : pick(calls.toArray(String[]::new));
  }

  private String expr(int depth) {
    if (depth <= 0 || random.nextInt(6) == 0) {
      return random.nextInt(3) == 0 ? Long.toString(number()) : variable();
    }
    return switch (random.nextInt(12)) {
      case 0, 1 -> fill("(E O E)", depth - 1);
      case 2 -> fill("(E O C)", depth - 1);
      case 3 -> fill("if E { E } else { E }", depth - 1);
      case 4 -> "{ " + statements(random.nextInt(1, 3), depth - 1) + " }";
      case 5 -> fill(pick("P[I]", "P[I]", "(E)[E]", "((E)[E] = E)"), depth - 1);
      case 6, 7 -> fill(call(), depth - 1);
      default -> fill(pick(IDIOMS), depth - 1);
    };
  }

  private String fill(String template, int depth) {
    String x = term();
    String y = term();
    return HOLE.matcher(template.replace("O", operator())).replaceAll(h -> hole(h, x, y, depth));
  }

  private String hole(MatchResult hole, String x, String y, int depth) {
    return switch (hole.group()) {
      case "E" -> expr(depth);
      case "C" -> Long.toString(number());
      case "K" -> Long.toString(1L << (random.nextInt(8) == 0 ? 63 : random.nextInt(5)));
      case "P" -> pick("p", "q");
      case "I" -> fill(pick(INDICES), 0);
      case "X" -> x;
      default -> y;
    };
  }

  private String term() {
    return random.nextInt(4) > 0 ? variable() : "(" + variable() + operator() + variable() + ")";
  }

  private String variable() {
    return pick("a", "b", "c");
  }

  private String operator() {
    return pick(Stream.of(Op.values()).map(op -> op.symbol).toArray(String[]::new));
  }

  private int size() {
    return random.nextInt(1, 5);
  }

  private long number() {
    return switch (random.nextInt(10)) {
      case 0 -> EDGES[random.nextInt(EDGES.length)];
      case 1, 2 -> POWERS[random.nextInt(POWERS.length)] - random.nextInt(2);
      case 3 -> random.nextBoolean() ? random.nextLong() : 4096 + random.nextInt(6);
      default -> random.nextInt(-1, 5);
    };
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
