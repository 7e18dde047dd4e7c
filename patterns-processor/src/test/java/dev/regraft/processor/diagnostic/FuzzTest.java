package dev.regraft.processor.diagnostic;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.regraft.processor.diagnostic.Compilation.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Mutated rules are refused with a tagged message, or else compile without a word. For a long run,
 * set {@code regraft.fuzz.inputs}, and perhaps {@code regraft.fuzz.seed}.
 */
class FuzzTest {
  private static final int INPUTS = Integer.getInteger("regraft.fuzz.inputs", 1_500);
  private static final long SEED = Long.getLong("regraft.fuzz.seed", 1);
  private static final int BATCH = 2_000;
  private static final int RULES_PER_SET = 25;
  private static final Duration HANG = Duration.ofMinutes(5);

  @ParameterizedTest
  @CsvSource({"Expr, 60", "Rel, 30", "Json, 10"})
  void mutatedRules(String ir, int percent) {
    List<String> seeds = Compilation.resource("fuzz/" + ir + ".rules").lines().toList();
    Mutator mutator = new Mutator(seeds, new Random(SEED));
    int inputs = INPUTS * percent / 100;
    int compiled = 0;
    List<String> faults = new ArrayList<>();
    for (int done = 0; done < inputs; done += BATCH) {
      List<String> mutants =
          Stream.generate(mutator::next).limit(Math.min(BATCH, inputs - done)).toList();
      List<String> accepted = assertTimeoutPreemptively(HANG, () -> accepted(ir, mutants, faults));
      // The seeds must be valid, or their mutants would test little.
      List<String> valid = Stream.concat(seeds.stream(), accepted.stream()).toList();
      assertTimeoutPreemptively(HANG, () -> compileTogether(ir, valid, faults));
      compiled += accepted.size();
    }

    assertThat(faults).isEmpty();
    assertWithMessage("mutants that reached the generated code")
        .that(compiled)
        .isAtLeast(inputs / 10);
  }

  /** Each rule gets a class, since an open bracket or comment would swallow the rules after it. */
  private static List<String> accepted(String ir, List<String> rules, List<String> faults) {
    List<List<String>> sets = rules.stream().map(List::of).toList();
    List<Message> messages = Compilation.of(sources(ir, sets), "-proc:only").messages();
    for (Message message : messages) {
      if (message.tag().isEmpty() || message.tag().equals("internal")) {
        faults.add(message + "\n" + rulesOf(message, sets));
      }
    }
    Set<String> refused = messages.stream().map(Message::file).collect(Collectors.toSet());
    return IntStream.range(0, rules.size())
        .filter(i -> !refused.contains("Set" + i + ".java"))
        .mapToObj(rules::get)
        // Together, these would clash or comment out their neighbours.
        .map(rule -> rule.replaceFirst("^\\S+ : ", ""))
        .filter(rule -> !rule.contains("//") && !rule.isBlank() && !rule.endsWith(","))
        .toList();
  }

  private static void compileTogether(String ir, List<String> rules, List<String> faults) {
    List<List<String>> sets = new ArrayList<>();
    for (int i = 0; i < rules.size(); i += RULES_PER_SET) {
      sets.add(rules.subList(i, Math.min(rules.size(), i + RULES_PER_SET)));
    }
    Compilation compilation = Compilation.of(sources(ir, sets));
    for (Message message : compilation.messages()) {
      faults.add(message + "\n" + compilation.generatedLine(message.file(), message.line()));
    }
  }

  private static List<String> rulesOf(Message message, List<List<String>> sets) {
    String number = message.file().replaceAll("\\D", "");
    return number.isEmpty() ? List.of() : sets.get(Integer.parseInt(number));
  }

  private static Map<String, String> sources(String ir, List<List<String>> sets) {
    Map<String, String> sources = new HashMap<>();
    sources.put(ir + ".java", Compilation.resource("fuzz/" + ir + ".java"));
    sources.put(
        "Context.java", "package fuzz; record Context(java.util.Map<String, Long> values) {}");
    for (int i = 0; i < sets.size(); i++) {
      String block = String.join(",\n", sets.get(i)).replace("\\", "\\\\").replace("\"", "\\\"");
      sources.put(
          "Set" + i + ".java",
          """
          package fuzz;
          @SuppressWarnings({"regraft:dead-rule", "regraft:loop", "regraft:sign-extension"})
          @dev.regraft.annotations.RuleSet(ir = %s.class, context = Context.class)
          @dev.regraft.annotations.Patterns(\"""
          %s
          \""") final class Set%d {}
          """
              .formatted(ir, block, i));
    }
    return sources;
  }
}
