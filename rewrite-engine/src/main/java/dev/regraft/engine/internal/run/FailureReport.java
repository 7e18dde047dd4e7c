package dev.regraft.engine.internal.run;

import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.RuleException;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.graph.NodeTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads from the memo of a failed run which rules were at fault, and words the exception. */
record FailureReport<N>(RunOptions<N> options, NodeTable<N, N> memo) {
  private static final int STEPS_SHOWN = 20;
  private static final int RULES_SHOWN = 5;

  RewriteLoopException forLoop(int first, int end) {
    StringBuilder message = new StringBuilder("the rules loop:");
    List<String> rules = new ArrayList<>();
    List<N> nodes = new ArrayList<>();
    for (int entry = first; entry < end; entry++) {
      if (memo.value(entry) != null) {
        continue;
      }
      N node = memo.key(entry);
      N matched = memo.tag(entry) > 0 ? withAnswers(node) : node;
      if (matched != node) {
        addStep(message, nodes, node, "with its children rewritten, is");
      }
      RuleInfo rule = memo.tag(entry) == 0 ? null : options.rule(memo.tag(entry));
      if (rule != null) {
        rules.add(rule.name());
      }
      addStep(
          message,
          nodes,
          matched,
          rule == null ? "through its children, needs" : "by " + rule + ", becomes");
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
      message.append("\n  ").append(options.schema.print(node)).append("\n    ").append(how);
    }
  }

  /** Returns what a {@code pm} rule matched. A run that takes the shortcut has not kept it. */
  private N withAnswers(N node) {
    List<N> children = options.schema.children(node);
    children.replaceAll(child -> Objects.requireNonNullElse(memo.get(child), child));
    return GivenChildren.rebuild(options.schema.access(), node, children);
  }

  RewriteLimitException forLimit(long firings, boolean userLimit) {
    int latest = memo.size() - 1;
    while (memo.tag(latest) == 0) {
      latest--;
    }
    return limit(
        options,
        memo.tags(),
        "after %d rewrites, %s"
            .formatted(
                firings,
                userLimit ? "which is over maxRewrites" : "the default limit for this input"),
        "The latest node was "
            + print(latest)
            + "\nIf the rules do stop in the end, raise Rewriter.maxRewrites.",
        null);
  }

  static RewriteLimitException forMemory(
      RunOptions<?> options, int[] tags, long firings, OutOfMemoryError cause) {
    return limit(
        options,
        tags,
        "when the heap ran out, after " + firings + " rewrites",
        "If the rules do stop in the end, give the JVM a larger heap.",
        cause);
  }

  private static RewriteLimitException limit(
      RunOptions<?> options, int[] tags, String when, String advice, @Nullable Throwable cause) {
    Map<Integer, Long> counts = new TreeMap<>();
    IntStream.of(tags).filter(tag -> tag != 0).forEach(tag -> counts.merge(tag, 1L, Long::sum));
    StringBuilder message =
        new StringBuilder("the rules had not stopped " + when + ". The busiest were:");
    Map<String, Long> busiest = new LinkedHashMap<>();
    counts.entrySet().stream()
        .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
        .limit(RULES_SHOWN)
        .forEachOrdered(
            count -> {
              RuleInfo rule = options.rule(count.getKey());
              busiest.merge(rule.name(), count.getValue(), Long::sum);
              message.append("\n  ").append(count.getValue()).append(" times ").append(rule);
            });
    return new RewriteLimitException(message + "\n" + advice, busiest, cause);
  }

  /** Names the rule whose result the node's constructor refused, if a rule changed a child. */
  RuntimeException forRebuild(int entry, RuntimeException thrown) {
    RuleException fallback = null;
    for (N child : options.schema.children(memo.key(entry))) {
      int childEntry = memo.find(child);
      N answer = childEntry < 0 ? null : memo.value(childEntry);
      int tag = answer == null || answer == child ? 0 : lastRule(childEntry, answer);
      if (answer == null || tag == 0) {
        continue;
      }
      RuleException blamed =
          new RuleException(
              options.rule(tag),
              "turned %s into %s, which %s cannot take as a child: %s"
                  .formatted(
                      options.schema.print(child),
                      options.schema.print(answer),
                      print(entry),
                      thrown),
              thrown);
      if (isRefusedAlone(memo.key(entry), child, answer)) {
        return blamed;
      }
      fallback = fallback == null ? blamed : fallback;
    }
    return fallback == null ? thrown : fallback;
  }

  /** Returns the last rule on the way to {@code answer}, or else the last one that fired below. */
  private int lastRule(int childEntry, N answer) {
    int onTheWay = 0;
    int below = 0;
    for (int entry = childEntry; entry < memo.size(); entry++) {
      if (memo.tag(entry) != 0) {
        below = memo.tag(entry);
        onTheWay = memo.value(entry) == answer ? below : onTheWay;
      }
    }
    return onTheWay == 0 ? below : onTheWay;
  }

  private boolean isRefusedAlone(N parent, N child, N answer) {
    List<N> children = options.schema.children(parent);
    children.replaceAll(each -> each == child ? answer : each);
    try {
      GivenChildren.rebuild(options.schema.access(), parent, children);
      return false;
    } catch (RuntimeException refusal) {
      return true;
    }
  }

  private String print(int entry) {
    return options.schema.print(memo.key(entry));
  }
}
