package dev.regraft.processor.tree;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.java.Code;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One thing that a rule needs done before it fires. Steps are compared by identity. */
public abstract sealed class Step permits Step.Test, Step.Loop, Step.Negation, Step.Choice {
  /** A pure condition. It can run as soon as its gates have, and rules can share it. */
  public static final class Test extends Step {
    /** Two tests of one kind on one subject exclude each other if they share no key. */
    public enum Kind {
      /** The keys are operations. */
      OPERATION,
      /** The one key is the value that the subject has. */
      VALUE,
      /** The one key is whether the subject is present. */
      PRESENCE,
      /** Nothing is known: the one key is the condition. */
      OTHER
    }

    public final Kind kind;
    public final Value subject;
    public final Set<?> keys;

    /** Null for {@code OPERATION}, where the emitter chooses how to ask. */
    public final @Nullable Code condition;

    /** The steps that make it safe to read what the condition reads. */
    final List<Step> gates;

    Test(Kind kind, Value subject, Set<?> keys, @Nullable Code condition, List<Step> gates) {
      this.kind = kind;
      this.subject = subject;
      this.keys = keys;
      this.condition = condition;
      this.gates = gates;
    }

    boolean asksAboutTheSameAs(Test other) {
      return subject == other.subject && kind == other.kind;
    }

    boolean excludes(Test other) {
      return kind != Kind.OTHER
          && asksAboutTheSameAs(other)
          && Collections.disjoint(keys, other.keys);
    }

    boolean isCostly() {
      return subject.cost() == Value.Cost.EXTRACTED;
    }
  }

  /** Tries the rest of the rule for each value of a variable. */
  public abstract static sealed class Loop extends Step permits IndexLoop, TermLoop {}

  /** A loop over each index from {@code from} to below {@code to}. */
  public static final class IndexLoop extends Loop {
    public final Value index = Value.local("i", TypeName.INT);
    public final Code from;
    public final Code to;

    IndexLoop(Code from, Code to) {
      this.from = from;
      this.to = to;
    }
  }

  /** A loop over the terms that the engine finds in a chain for one element of its pattern. */
  public static final class TermLoop extends Loop {
    public final Value term;
    public final Value chain;
    public final int element;

    TermLoop(Value term, Value chain, int element) {
      this.term = term;
      this.chain = chain;
      this.element = element;
    }
  }

  /** Goes on only if the row cannot be matched. */
  static final class Negation extends Step {
    final Row row;

    Negation(Row row) {
      this.row = row;
    }
  }

  /** Tries the rest of the rule for each way, with the values that the way gives. */
  static final class Choice extends Step {
    final Decision.Join join;
    final List<Row> ways;

    Choice(Decision.Join join, List<Row> ways) {
      this.join = join;
      this.ways = ways;
    }
  }
}
