package dev.regraft.engine;

import dev.regraft.engine.graph.NodeTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads from the memo of a failed run which rules were at fault, and words the exception. */
record Blame<N>(Settings<N> settings, NodeTable<N, N> memo) {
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
      RuleInfo rule = memo.tag(entry) == 0 ? null : settings.rule(memo.tag(entry));
      nodes.add(memo.key(entry));
      if (rule != null) {
        rules.add(rule.name());
      }
      if (nodes.size() <= STEPS_SHOWN) {
        message.append("\n  ").append(print(entry)).append("\n    ");
        message.append(rule == null ? "through its children, needs" : "by " + rule + ", becomes");
      }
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

  RewriteLimitException forLimit(long firings, boolean userLimit) {
    Map<Integer, Long> counts = new TreeMap<>();
    int latest = 0;
    for (int entry = 0; entry < memo.size(); entry++) {
      if (memo.tag(entry) != 0) {
        counts.merge(memo.tag(entry), 1L, Long::sum);
        latest = entry;
      }
    }
    StringBuilder message =
        new StringBuilder("the rules had not stopped after " + firings + " rewrites, ")
            .append(userLimit ? "which is over maxRewrites" : "the default limit for this input")
            .append(". The busiest were:");
    Map<String, Long> busiest = new LinkedHashMap<>();
    counts.entrySet().stream()
        .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
        .limit(RULES_SHOWN)
        .forEachOrdered(
            count -> {
              RuleInfo rule = settings.rule(count.getKey());
              busiest.merge(rule.name(), count.getValue(), Long::sum);
              message.append("\n  ").append(count.getValue()).append(" times ").append(rule);
            });
    message.append("\nThe latest node was ").append(print(latest));
    message.append("\nIf the rules do stop in the end, raise Rewriter.maxRewrites.");
    return new RewriteLimitException(message.toString(), busiest);
  }

  /** Names the rule whose result the node's constructor refused, if a rule changed a child. */
  RuntimeException forRebuild(int entry, RuntimeException thrown) {
    RuleException fallback = null;
    for (N child : settings.ir.children(memo.key(entry))) {
      int childEntry = memo.find(child);
      N answer = childEntry < 0 ? null : memo.value(childEntry);
      int tag = answer == null || answer == child ? 0 : lastRule(childEntry, answer);
      if (answer == null || tag == 0) {
        continue;
      }
      RuleException blamed =
          new RuleException(
              settings.rule(tag),
              "turned %s into %s, which %s cannot take as a child: %s"
                  .formatted(
                      settings.ir.print(child), settings.ir.print(answer), print(entry), thrown),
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
    List<N> children = new ArrayList<>(settings.ir.children(parent));
    children.replaceAll(each -> each == child ? answer : each);
    try {
      settings.ir.withChildren(parent, children);
      return false;
    } catch (RuntimeException refusal) {
      return true;
    }
  }

  private String print(int entry) {
    return settings.ir.print(memo.key(entry));
  }
}
