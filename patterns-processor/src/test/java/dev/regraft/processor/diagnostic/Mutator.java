package dev.regraft.processor.diagnostic;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Changes valid rules a little. Most changes keep the syntax, so that they reach the later phases.
 */
final class Mutator {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\"[^\"]*\"|'.'|\\d+\\.\\d+f?|@?\\w+|~>|=>|\\.\\.|[=!<>]=|&&|\\|\\||>>>|<<|\\S");
  private static final List<String> LITERALS =
      words(
          "0 1 -1 300 2147483648 -9223372036854775808 0xFFFFFFFF 1L 1.5 -0.0 1e308 2f 'a' '\\n'"
              + " \"\" \"é$L\\\"\" true null None _ ctx [] Long.MAX_VALUE Double.NaN String.class");
  private static final List<String> OPERATORS = words("+ - * / % == != < >= && || & | ^ << >>>");
  private static final List<String> NOISE =
      words(
          "( ) [ ] { } , .. . : @ ! | * ~> => if for in let pattern = \" ' /* // \\ # é class new 1_");
  private static final List<String> IN_PATTERNS =
      List.of(
          "!%s",
          "!!%s",
          "(%s | %s)",
          "(%s | _)",
          "x @ %s",
          "w @ %s",
          "Some(%s)",
          "[%s]",
          "%s..",
          "[.., %s, ..]",
          "(%s)");
  private static final List<String> IN_EXPRESSIONS =
      List.of(
          "(true ? %s : %s)",
          "(false ? null : %s)",
          "Some(%s)",
          "[%s]",
          "[%s..]",
          "%s..",
          "-%s",
          "!%s",
          "((int) %s)",
          "(\"\" + %s)",
          "%s.toString()",
          "%s.hashCode()",
          "%s.getClass()",
          "(%s == %s)",
          "%s.equals(%s)",
          "[%s, %s].get(0)",
          "List.of(%s).get(0)",
          "%s[0]",
          "Optional.of(%s).get()",
          "Objects.requireNonNull(%s)",
          "[%s for e in %s]",
          "[e for e in [%s] if e == %s]",
          "@same(%s)",
          "@square(%s)",
          "Neg { ..%s }",
          "String.valueOf(%s)");

  private final Random random;
  private final List<List<String>> seeds = new ArrayList<>();

  Mutator(List<String> rules, Random random) {
    this.random = random;
    rules.forEach(
        rule -> seeds.add(TOKEN.matcher(rule).results().map(MatchResult::group).toList()));
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  String next() {
    List<String> rule = new ArrayList<>(pick(seeds));
    do {
      mutate(rule);
    } while (random.nextInt(4) == 0 && !rule.isEmpty());
    return String.join(" ", rule);
  }

  private void mutate(List<String> rule) {
    int at = random.nextInt(rule.size());
    int kind = random.nextInt(20);
    if (kind == 0) {
      rule.add(at, pick(NOISE));
    } else if (kind == 1) {
      rule.remove(at);
    } else if (kind < 7) {
      rule.set(at, similar(rule.get(at), rule));
    } else if (kind < 8) {
      addGuard(rule);
    } else if (kind < 9) {
      addLet(rule);
    } else {
      int start = termStart(rule, i -> true);
      boolean inPattern = start < patternEnd(rule);
      List<String> term = term(rule, start);
      String replacement =
          kind < 14
              ? pick(inPattern ? IN_PATTERNS : IN_EXPRESSIONS)
                  .replaceFirst("%s", "\0")
                  .replace("%s", donated(rule, inPattern))
                  .replace("\0", String.join(" ", term))
              : kind < 16 ? pick(LITERALS) : donated(rule, inPattern);
      term.clear();
      rule.add(start, replacement);
    }
  }

  private String similar(String token, List<String> rule) {
    if (token.equals("~>") || token.equals("=>")) {
      return token.equals("~>") ? "=>" : "~>";
    } else if (OPERATORS.contains(token)) {
      return pick(OPERATORS);
    }
    char first = token.charAt(0);
    List<String> alike =
        (Character.isLowerCase(first) && random.nextBoolean() ? rule : pick(seeds))
            .stream()
                .filter(other -> Character.getType(other.charAt(0)) == Character.getType(first))
                .toList();
    return Character.isLetter(first) && !alike.isEmpty() ? pick(alike) : pick(LITERALS);
  }

  private void addGuard(List<String> rule) {
    int end = patternEnd(rule);
    boolean guarded = end < rule.size() && rule.get(end).equals("if");
    String left = donated(rule, false);
    String test =
        random.nextBoolean()
            ? "Objects.isNull(%s)"
                .formatted(left + " " + pick(OPERATORS) + " " + donated(rule, false))
            : left + " == " + donated(rule, false);
    rule.add(guarded ? end + 1 : end, guarded ? test + " &&" : "if " + test);
  }

  /** Names a part of the guard or the result before it, and uses the name in its place. */
  private void addLet(List<String> rule) {
    int end = patternEnd(rule);
    int start = termStart(rule, i -> i > end);
    if (start > end) {
      List<String> term = term(rule, start);
      String let = "let named = " + String.join(" ", term);
      term.clear();
      rule.add(start, "named");
      rule.add(end, let);
    }
  }

  /** Returns a pattern or an expression, from this rule or from another. */
  private String donated(List<String> rule, boolean pattern) {
    List<String> donor = random.nextInt(pattern ? 4 : 2) == 0 ? rule : pick(seeds);
    int end = patternEnd(donor);
    int start = termStart(donor, i -> donor == rule || pattern == (i < end));
    return String.join(" ", term(donor, start));
  }

  private static int patternEnd(List<String> rule) {
    return (int) rule.stream().takeWhile(token -> !token.matches("if|let|~>|=>")).count();
  }

  private int termStart(List<String> rule, Predicate<Integer> allowed) {
    List<Integer> starts =
        IntStream.range(0, rule.size())
            .filter(i -> rule.get(i).matches("(?s)(?!(if|for|in|let)$)@?[\\w\"'].*"))
            .filter(i -> i == 0 || !rule.get(i - 1).equals("."))
            .boxed()
            .filter(allowed)
            .toList();
    return starts.isEmpty() ? 0 : pick(starts);
  }

  /** Returns a view of a name or literal with its brackets and the calls on it. */
  private static List<String> term(List<String> rule, int start) {
    int end = start + 1;
    int open = 0;
    for (; end < rule.size(); end++) {
      String token = rule.get(end);
      if (token.matches("[(\\[{]")) {
        open++;
      } else if (open > 0) {
        open -= token.matches("[)\\]}]") ? 1 : 0;
      } else if (!token.equals(".")
          && !rule.get(end - 1).equals(".")
          && !(token.equals("*") && end + 1 < rule.size() && rule.get(end + 1).equals("["))) {
        break;
      }
    }
    return rule.subList(start, end);
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
