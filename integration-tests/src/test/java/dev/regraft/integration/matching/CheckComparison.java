package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.processor.diagnostic.Compilation.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Holds the processor's checks to the models. They may miss a fault, but what they report must be
 * true. Each method returns how many reports it has confirmed.
 */
final class CheckComparison {
  private static final int SAMPLES = 40;

  /** Random patterns seldom cover each other, so it takes many pairs. */
  private static final int RULES_THAT_MAY_COVER = 60;

  private static final int SETS_THAT_MAY_LOOP = 8;

  private record Subject(int seed, RandomNodes nodes, List<RandomRule> rules) {
    Stream<Lang> samples(RandomRule rule) {
      return Stream.generate(() -> rule.sample(nodes)).limit(SAMPLES);
    }
  }

  /** A message of the processor, with the rules that it quotes. */
  private record Report(Subject subject, List<RandomRule> quoted, Message message) {}

  private CheckComparison() {}

  /** Checks that whatever a dead rule matches, an earlier rule matches too. */
  static int deadRules(int firstSeed, int seeds) {
    List<Report> reports =
        reports(
            firstSeed, seeds, "dead-rule", RuleSources.NO_LOOPS, nodes -> List.of(covering(nodes)));
    for (Report report : reports) {
      RandomRule dead = report.quoted.get(0);
      List<RandomRule> earlier =
          report.subject.rules.subList(0, report.subject.rules.indexOf(dead));
      Stream<Lang> reaching =
          report
              .subject
              .samples(dead)
              .filter(node -> !dead.matches(node).isEmpty())
              .filter(node -> earlier.stream().allMatch(rule -> rule.matches(node).isEmpty()));
      assertWithMessage(
              "seed %s: nodes that reach the rule of %s", report.subject.seed, report.message)
          .that(reaching.toList())
          .isEmpty();
    }
    return reports.size();
  }

  /** Leaves out the rules that match any leaf, since those would cover all that follow. */
  private static List<RandomRule> covering(RandomNodes nodes) {
    return IntStream.range(0, RULES_THAT_MAY_COVER)
        .mapToObj(i -> RandomRule.make("r" + i, Style.WITHOUT_CONTEXT, nodes).unconditional())
        .filter(rule -> rule.matches(new Lang.Var("any")).isEmpty())
        .toList();
  }

  /** Checks that the rules of a reported loop do not finish on some node that they match. */
  static int loops(int firstSeed, int seeds) {
    List<Report> reports =
        reports(
            firstSeed,
            seeds,
            "loop",
            RuleSources.NO_DEAD_RULES,
            nodes -> Stream.generate(() -> looping(nodes)).limit(SETS_THAT_MAY_LOOP).toList());
    for (Report report : reports) {
      Pass pass = new Pass(new Rules(report.subject.rules, null), null, Pass.Option.NONE);
      boolean loops =
          report.subject.rules.stream()
              .flatMap(report.subject::samples)
              .anyMatch(node -> NaiveRun.of(pass, node).ending() != NaiveRun.Ending.FINISHED);
      assertWithMessage("seed %s: %s\n%s", report.subject.seed, report.message, pass)
          .that(loops)
          .isTrue();
    }
    return reports.size();
  }

  /** Returns rules that may end a loop, and then some that may start one. */
  private static List<RandomRule> looping(RandomNodes nodes) {
    List<RandomRule> rules = new ArrayList<>();
    while (rules.size() < 5) {
      String name = "r" + rules.size();
      RandomRule rule =
          rules.size() < 2
              ? RandomRule.make(name, Style.FIXED_DEPTH, nodes).unconditional()
              : RandomRule.reordering(name, nodes);
      // The check cannot see what a constructor does to its children.
      if (RandomNodes.NORMALISING.stream().noneMatch(rule.text()::contains)) {
        rules.add(rule);
      }
    }
    return rules;
  }

  private static List<Report> reports(
      int firstSeed,
      int seeds,
      String tag,
      String suppressed,
      Function<RandomNodes, List<List<RandomRule>>> sets) {
    Map<String, Subject> byFile = new HashMap<>();
    RuleSources sources = new RuleSources();
    for (int seed = firstSeed; seed < firstSeed + seeds; seed++) {
      RandomNodes nodes = RandomNodes.seeded(seed, false);
      for (List<RandomRule> rules : sets.apply(nodes)) {
        String name = "Set" + byFile.size();
        byFile.put(name + ".java", new Subject(seed, nodes, rules));
        sources.add(name, Style.WITHOUT_CONTEXT, rules, suppressed);
      }
    }
    List<Report> reports = new ArrayList<>();
    for (Message message : sources.compile("-proc:only").messages()) {
      assertWithMessage("%s", message).that(message.tag()).isEqualTo(tag);
      Subject subject = byFile.get(message.file());
      List<RandomRule> quoted =
          message.quotedLines().stream()
              .map(line -> subject.rules.get(line - RuleSources.FIRST_LINE))
              .toList();
      reports.add(new Report(subject, quoted, message));
    }
    return reports;
  }
}
