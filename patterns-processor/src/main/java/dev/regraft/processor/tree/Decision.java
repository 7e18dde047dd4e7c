package dev.regraft.processor.tree;

import dev.regraft.processor.java.Code;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.Variant;
import java.util.List;
import java.util.Map;

/**
 * A decision tree. A part that gives no result falls through to what follows it, so no rule is ever
 * copied into several branches and the code grows linearly with the rules.
 */
public sealed interface Decision {
  /** Each part in turn. */
  record Sequence(List<Decision> parts) implements Decision {}

  /**
   * The one case whose test holds, if any.
   *
   * @param rule the first rule that needs it
   */
  record Branch(List<Case> cases, int rule) implements Decision {
    public Step.Test first() {
      return cases.get(0).test;
    }
  }

  /** A case of a {@link Branch}. */
  record Case(Step.Test test, Decision body) {}

  /** The body, for each index. */
  record Repeat(Step.Loop loop, Decision body) implements Decision {}

  /** The body, if the probe does not reach {@link Found}. */
  record Unless(Decision probe, Decision body) implements Decision {}

  /** Ways that each end in a {@link Jump} to one copy of the body. */
  record Fork(Decision ways, Join join, Decision body) implements Decision {}

  /** The end of a way. */
  record Jump(Join join, List<Value> arguments) implements Decision {}

  /** Where the ways of a {@link Fork} meet. */
  record Join(List<Value> parameters, Object identity) {
    Join(List<Value> parameters) {
      this(parameters, new Object());
    }
  }

  /** The end of a probe. */
  record Found() implements Decision {}

  /** A rule's guard and body, with the value of each name. */
  record Fire(int rule, CheckedRule source, Variant variant, Map<String, Value> values)
      implements Decision {}

  /** Reports that a term could match an element of a chain pattern. */
  record Offer(int element, Code key) implements Decision {}

  /** The body, in a method of its own. */
  record Outline(String hint, Decision body) implements Decision {}
}
