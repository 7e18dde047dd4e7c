package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Result.Local.Source;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The names that {@code let} and {@code for} add to those of a pattern, and what tests show of any.
 */
final class Locals {
  private final Map<String, Term> terms = new LinkedHashMap<>();

  /** The names whose values have faults, so that their uses are not reported too. */
  private final Set<String> faulty = new HashSet<>();

  /** The names that a test has found not to be null. */
  private Set<String> present = Set.of();

  /** The names of all the rule's lets, also of those that come later. */
  private final Set<String> announced = new HashSet<>();

  private int count;

  void announce(String name) {
    announced.add(name);
  }

  boolean isAnnounced(String name) {
    return announced.contains(name);
  }

  @Nullable Term find(String name, Span span) {
    if (faulty.contains(name)) {
      throw Problem.consequence(span, Tag.UNKNOWN_NAME);
    }
    return terms.get(name);
  }

  Set<String> names() {
    return terms.keySet();
  }

  boolean has(String name) {
    return terms.containsKey(name) || faulty.contains(name);
  }

  /** Returns a local that no name leads to yet, for a value or for each of its elements. */
  Result.Local create(String hint, Result value, TypeMirror type) {
    Result form = value.uncast();
    Source source =
        form instanceof Result.Local other
            ? other.source()
            : form.needsNoVisit()
                ? Source.GRAPH
                : (form instanceof Result.Bound || form instanceof Result.Build)
                    ? Source.RULE
                    : Source.JAVA;
    return new Result.Local(hint, count++, source, type);
  }

  /** Like {@link #create}, for a value that Java code gives. */
  Result.Local createForJava(String hint, TypeMirror type) {
    return new Result.Local(hint, count++, Source.JAVA, type);
  }

  void declare(Result.Local local, boolean nullable) {
    terms.put(local.name(), new Term(local, nullable));
  }

  void declareFaulty(String name) {
    faulty.add(name);
  }

  void release(String name) {
    terms.remove(name);
  }

  boolean isNullable(String name) {
    Term term = terms.get(name);
    return term != null && term.nullable();
  }

  boolean isPresent(String name) {
    return present.contains(name);
  }

  /** Notes for the rest of the rule what follows from a condition having this value. */
  void assume(ExprSyntax condition, boolean value) {
    Set<String> more = new HashSet<>(present);
    Deque<ExprSyntax> pending = new ArrayDeque<>(List.of(condition));
    while (!pending.isEmpty()) {
      if (!(pending.pop() instanceof ExprSyntax.Binary test)) {
        continue;
      }
      if (test.operator().equals(value ? "&&" : "||")) {
        pending.push(test.left());
        pending.push(test.right());
      } else if (test.operator().equals(value ? "!=" : "==")) {
        List<String> sides = List.of(nameOf(test.left()), nameOf(test.right()));
        if (sides.contains("null") || sides.get(1).equals("None")) {
          more.addAll(sides);
        }
      }
    }
    present = more;
  }

  /** Like {@link #assume}, for as long as the work takes. */
  <T> T assuming(@Nullable ExprSyntax condition, boolean value, Supplier<T> work) {
    Set<String> before = present;
    try {
      if (condition != null) {
        assume(condition, value);
      }
      return work.get();
    } finally {
      present = before;
    }
  }

  /** Returns the name that an expression consists of, or else the empty string. */
  static String nameOf(ExprSyntax syntax) {
    return syntax instanceof ExprSyntax.Named named && named.target() == null
        ? named.name().text()
        : "";
  }
}
