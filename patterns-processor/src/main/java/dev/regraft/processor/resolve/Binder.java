package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.rule.Binding;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tracks the names that a pattern binds, through alternatives and negations. */
final class Binder {
  /**
   * A name that first appears under a negation, and is compared if the rule binds it elsewhere.
   *
   * @param tooLate whether the alternative around the negation has ended without binding it
   */
  private record Negated(String name, Binding binding, Span span, boolean tooLate) {}

  private static final class Level {
    Map<String, Binding> names = new LinkedHashMap<>();
    final Map<String, Span> spans = new HashMap<>();
    final List<Negated> negated = new ArrayList<>();
  }

  private final SetScope scope;
  private final Deque<Level> levels = new ArrayDeque<>(List.of(new Level()));

  private int expansions;

  Binder(SetScope scope) {
    this.scope = scope;
  }

  /** Binds a name, or checks that it can be compared with what it is bound to. */
  void bind(String name, Binding binding, Span span) {
    for (Level level : levels) {
      Binding earlier = level.names.get(name);
      if (earlier != null) {
        requireComparable(name, earlier, binding, span);
        return;
      }
    }
    levels.element().names.put(name, binding);
    levels.element().spans.put(name, span);
  }

  /** Returns an ending that keeps the names in one use of a named pattern apart from all others. */
  String newSuffix() {
    return "#" + ++expansions;
  }

  /** Makes the top of a chain available to the result. */
  void noteChain(Op op) {
    levels
        .element()
        .names
        .putIfAbsent(Result.Chain.topOf(op), Binding.of(op.owner().type(), false));
  }

  /** Resolves a pattern whose new names stay inside it. */
  Pattern enclosed(Supplier<Pattern> inner) {
    Level closed = new Level();
    Pattern pattern;
    levels.push(closed);
    try {
      pattern = inner.get();
    } finally {
      levels.pop();
    }
    List<Negated> outer = levels.element().negated;
    outer.addAll(settle(closed));
    closed.names.forEach(
        (name, binding) -> {
          if (!isInternal(name)) {
            outer.add(new Negated(name, binding, requireNonNull(closed.spans.get(name)), false));
          }
        });
    return pattern;
  }

  /** Resolves alternatives, which must bind the same names. */
  Pattern either(List<Supplier<Pattern>> alternatives, Span span) {
    Level level = levels.element();
    Map<String, Binding> before = level.names;
    Map<String, Binding> common = null;
    List<Pattern> patterns = new ArrayList<>();
    int outerExpansions = expansions;
    for (Supplier<Pattern> alternative : alternatives) {
      int firstNegated = level.negated.size();
      level.names = new LinkedHashMap<>(before);
      patterns.add(alternative.get());
      level
          .negated
          .subList(firstNegated, level.negated.size())
          .replaceAll(
              use ->
                  new Negated(
                      use.name,
                      use.binding,
                      use.span,
                      use.tooLate || !level.names.containsKey(use.name)));
      // The names of a named pattern that is used within one alternative end with it.
      level.names.keySet().removeIf(name -> expansionOf(name) > outerExpansions);
      common = common == null ? level.names : merge(common, level.names, span);
    }
    level.names = requireNonNull(common);
    return new Pattern.Or(patterns);
  }

  /** Returns the bindings of the whole rule. */
  Map<String, Binding> finish() {
    settle(levels.element());
    return levels.element().names;
  }

  /** Checks the negated names that this level binds, and returns the others. */
  private List<Negated> settle(Level level) {
    List<Negated> free = new ArrayList<>();
    for (Negated use : level.negated) {
      Binding bound = level.names.get(use.name);
      if (bound == null) {
        free.add(use);
      } else if (use.tooLate) {
        throw Problem.at(
            use.span,
            Tag.UNEVEN_BINDINGS,
            shown(use.name)
                + " is negated inside an alternative but bound only after it; bind it further"
                + " left, or compare it in a guard");
      } else {
        requireComparable(use.name, bound, use.binding, use.span);
      }
    }
    return free;
  }

  private Map<String, Binding> merge(Map<String, Binding> a, Map<String, Binding> b, Span span) {
    Map<String, Binding> merged = new LinkedHashMap<>();
    for (String name : Stream.concat(a.keySet().stream(), b.keySet().stream()).toList()) {
      Binding first = a.get(name);
      Binding second = b.get(name);
      if (first != null && second != null) {
        merged.put(name, merge(name, first, second, span));
      } else if (!isInternal(name)) {
        throw Problem.at(
            span,
            Tag.UNEVEN_BINDINGS,
            "only some alternatives bind " + shown(name) + "; bind it in all, or write _");
      }
    }
    return merged;
  }

  private Binding merge(String name, Binding a, Binding b, Span span) {
    boolean nodes = scope.ir.isNode(a.type()) && scope.ir.isNode(b.type());
    if (!nodes && !JavaTypes.same(a.type(), b.type())) {
      throw mismatch(name, a, b, span, "in another alternative");
    }
    return new Binding(
        nodes ? scope.ir.commonType(a.type(), b.type()) : a.type(),
        a.nullable() || b.nullable(),
        Objects.equals(a.restOf(), b.restOf()) ? a.restOf() : null,
        a.neverEmpty() && b.neverEmpty());
  }

  private void requireComparable(String name, Binding a, Binding b, Span span) {
    if (!scope.equalities.repeatable(a.type(), b.type())) {
      throw mismatch(name, a, b, span, "where it is repeated, so the two are never equal");
    }
  }

  private static Problem mismatch(String name, Binding a, Binding b, Span span, String where) {
    return Problem.at(
        span,
        Tag.TYPE_MISMATCH,
        "%s has the type %s, but %s %s; use two names"
            .formatted(shown(name), Names.ofType(a.type()), Names.ofType(b.type()), where));
  }

  private static int expansionOf(String name) {
    return name.contains("#") ? Integer.parseInt(name.substring(name.indexOf('#') + 1)) : 0;
  }

  private static boolean isInternal(String name) {
    return name.startsWith("*");
  }

  /** Returns whether the user's guard and result can refer to this name. */
  static boolean isWritable(String name) {
    return !isInternal(name) && !name.contains("#");
  }

  private static String shown(String name) {
    return name.replaceAll("#.*", "");
  }
}
