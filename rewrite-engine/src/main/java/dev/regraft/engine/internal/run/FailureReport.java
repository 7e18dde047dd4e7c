package dev.regraft.engine.internal.run;

import dev.regraft.engine.RewriteException;
import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.RuleException;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.match.RuleFailures;
import dev.regraft.engine.internal.run.ChangedChildren.Change;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out which rules were at fault in a run that failed, and words the exception. */
record FailureReport<N>(RunOptions<N> options) {
  private static final int STEPS_SHOWN = 20;
  private static final int RULES_SHOWN = 5;

  /** Reports the firings that lead from {@code first} to the same node, or to an equal one. */
  RewriteLoopException forLoop(N first, List<OpenFiring<N>> cycle) {
    StringBuilder message = new StringBuilder("the rules loop:");
    List<String> rules = new ArrayList<>();
    List<N> nodes = new ArrayList<>();
    String within = "as its parts are rewritten, leads to";
    N current = first;
    for (OpenFiring<N> firing : cycle) {
      RuleInfo rule = info(firing.rule);
      rules.add(rule.name());
      if (firing.matched == null) {
        addStep(message, nodes, current, "needs, for " + rule + ", the answer of");
      } else {
        if (firing.matched != current) {
          addStep(message, nodes, current, within);
        }
        addStep(message, nodes, firing.matched, "by " + rule + ", becomes");
      }
      current = firing.result;
    }
    if (nodes.isEmpty() || (current != first && !print(current).equals(print(first)))) {
      addStep(message, nodes, current, within);
    }
    if (nodes.size() > STEPS_SHOWN) {
      message.append(
          "\n  ... %d more steps, by %s, and then"
              .formatted(
                  nodes.size() - STEPS_SHOWN,
                  rules.stream().distinct().limit(STEPS_SHOWN).toList()));
    }
    message.append("\n  ").append(print(first)).append(" again");
    return new RewriteLoopException(message.toString(), rules, nodes);
  }

  private void addStep(StringBuilder message, List<N> nodes, N node, String how) {
    nodes.add(node);
    if (nodes.size() <= STEPS_SHOWN) {
      message.append("\n  ").append(print(node)).append("\n    ").append(how);
    }
  }

  /**
   * Reports a run that is over a limit.
   *
   * @param asker the rule that has asked for the answer of {@code latest}, if it is no result
   */
  RewriteLimitException forLimit(long[] counts, String limit, N latest, int asker) {
    return limit(
        counts,
        "after %d rewrites, %s".formatted(Arrays.stream(counts).sum(), limit),
        "The latest node was "
            + print(latest)
            + inRequestOf(asker)
            + "\nIf the rules do stop in the end, raise Rewriter.maxRewrites.",
        null);
  }

  /**
   * Explains why the heap ran out, or throws the error itself if no rule has had a part in that.
   *
   * @param node the node at which {@code rule} alone asked for too much, or else null
   * @param asker the rule whose {@code rewritten(e)} was under way, if one was
   */
  RewriteException forMemory(
      long[] counts, int rule, @Nullable N node, int asker, OutOfMemoryError error) {
    long firings = Arrays.stream(counts).sum();
    if (node != null) {
      return RuleFailures.threw(info(rule), print(node), error);
    } else if (firings == 0 && asker == Answers.NO_RULE) {
      throw error;
    }
    return limit(
        counts,
        "when the heap ran out, after " + firings + " rewrites" + inRequestOf(asker),
        "If the rules do stop in the end, give the JVM a larger heap.",
        error);
  }

  private String inRequestOf(int asker) {
    return asker == Answers.NO_RULE ? "" : ", in a rewritten(e) of " + info(asker);
  }

  private RewriteLimitException limit(
      long[] counts, String when, String advice, @Nullable Throwable cause) {
    StringBuilder message = new StringBuilder("the rules had not stopped " + when + ".");
    if (Arrays.stream(counts).sum() > 0) {
      message.append(" The busiest were:");
    }
    Map<String, Long> busiest = new LinkedHashMap<>();
    IntStream.range(0, counts.length)
        .filter(rule -> counts[rule] > 0)
        .boxed()
        .sorted(Comparator.comparingLong(rule -> -counts[rule]))
        .limit(RULES_SHOWN)
        .forEachOrdered(
            rule -> {
              busiest.merge(info(rule).name(), counts[rule], Long::sum);
              message.append("\n  ").append(counts[rule]).append(" times ").append(info(rule));
            });
    return new RewriteLimitException(message + "\n" + advice, busiest, cause);
  }

  /** Reports a node of a rule's result whose child is no node of the IR. */
  RuleException forResult(int rule, N node, RuntimeException thrown) {
    return new RuleException(info(rule), "gave %s: %s".formatted(print(node), thrown), thrown);
  }

  /** Explains what was thrown while a node of the input had its children visited or replaced. */
  RuntimeException forRebuild(N node, Answers<N> answers, RuntimeException thrown) {
    List<Change<N>> changes = new ArrayList<>();
    List<N> children;
    try {
      children = options.schema.children(node);
      for (int index = 0; index < children.size(); index++) {
        N child = children.get(index);
        if (options.inert[options.schema.access().op(child)]) {
          continue;
        }
        int entry = answers.find(child);
        // A list refuses an element of the wrong sort before the later ones are visited.
        N answer = entry < 0 ? child : answers.answer(entry);
        if (answer == null) {
          return thrown;
        } else if (answer != child) {
          changes.add(new Change<>(index, answer, ruleBehind(entry, answers)));
        }
      }
    } catch (RuntimeException notANode) {
      return thrown;
    }
    return forRebuild(node, changes, thrown);
  }

  /** Returns the rule that changed a node, or else one that changed a node below it. */
  private int ruleBehind(int changed, Answers<N> answers) {
    int entry = changed;
    while (entry >= 0 && answers.rule(entry) == Answers.NO_RULE) {
      entry =
          options.schema.children(answers.node(entry)).stream()
              .mapToInt(answers::find)
              .filter(child -> child >= 0 && answers.answer(child) != answers.node(child))
              .findFirst()
              .orElse(-1);
    }
    return entry < 0 ? Answers.NO_RULE : answers.rule(entry);
  }

  /** Names the rule whose result the node's constructor refused. */
  RuntimeException forRebuild(N node, List<Change<N>> changes, RuntimeException thrown) {
    if (changes.isEmpty()) {
      return thrown;
    }
    // Halving keeps this near linear for a wide node. It ends at a change that spoils the others.
    int accepted = 0;
    int refused = changes.size();
    while (refused - accepted > 1) {
      int middle = (accepted + refused) / 2;
      if (isRefused(node, changes.subList(0, middle))) {
        refused = middle;
      } else {
        accepted = middle;
      }
    }
    Change<N> change = changes.get(accepted);
    if (change.rule() == Answers.NO_RULE) {
      return thrown;
    }
    N child = options.schema.children(node).get(change.index());
    return new RuleException(
        info(change.rule()),
        "turned %s into %s, which %s cannot take as a child: %s"
            .formatted(print(child), print(change.answer()), print(node), thrown),
        thrown);
  }

  private boolean isRefused(N node, List<Change<N>> changes) {
    List<N> children = options.schema.children(node);
    changes.forEach(change -> children.set(change.index(), change.answer()));
    try {
      GivenChildren.rebuild(options.schema.access(), node, children);
      return false;
    } catch (RuntimeException refusal) {
      return true;
    }
  }

  private RuleInfo info(int rule) {
    return options.rule(rule).info();
  }

  private String print(N node) {
    return options.schema.print(node);
  }
}
