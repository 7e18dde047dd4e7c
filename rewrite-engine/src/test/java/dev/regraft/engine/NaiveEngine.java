package dev.regraft.engine;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The semantics as the manual states them, by recursion, with nodes remembered by their text. */
final class NaiveEngine {
  static final class Loop extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  static final class TooLong extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final UnaryOperator<Term> pm;
  private final UnaryOperator<Term> bpm;
  private final Predicate<Term> gate;
  private final Map<String, Term> answers = new HashMap<>();
  private final Set<String> visiting = new HashSet<>();
  private int steps;

  NaiveEngine(UnaryOperator<Term> pm, UnaryOperator<Term> bpm, Predicate<Term> gate) {
    this.pm = pm;
    this.bpm = bpm;
    this.gate = gate;
  }

  Term visit(Term node) {
    String key = node.text();
    if (!answers.containsKey(key)) {
      if (!visiting.add(key)) {
        throw new Loop();
      }
      answers.put(key, answer(node));
      visiting.remove(key);
    }
    return answers.get(key);
  }

  private Term answer(Term node) {
    Term w = node;
    Set<String> chain = new HashSet<>();
    while (true) {
      if (++steps > 300 || w.text().length() > 2000) {
        throw new TooLong();
      }
      if (gate.test(w)) {
        return w;
      }
      if (!chain.add(w.text())) {
        throw new Loop();
      }
      Term next = apply(bpm, w);
      if (next == null) {
        break;
      }
      w = next;
    }
    Term rebuilt = new Term(w.name(), w.children().stream().map(this::visit).toList());
    if (!rebuilt.text().equals(w.text())) {
      return visit(rebuilt);
    }
    Term next = apply(pm, w);
    return next == null ? w : visit(next);
  }

  private static Term apply(UnaryOperator<Term> rules, Term node) {
    Term result = rules == null ? null : rules.apply(node);
    return result == null || result.text().equals(node.text()) ? null : result;
  }
}
