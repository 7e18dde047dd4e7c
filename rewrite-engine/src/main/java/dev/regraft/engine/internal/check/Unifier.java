package dev.regraft.engine.internal.check;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lays one pattern over a place in another, and gives the most general pattern that satisfies both.
 * They must be {@link PatternVariants}. An extractor is Java code, so where it meets a term, only
 * one of the two can be built and the other is left to chance.
 */
final class Unifier<N> {
  /** A pattern, and the rule set whose extractors it calls. */
  record Side<N>(Shape pattern, RuleTable<N, ?> table) {}

  /**
   * A pattern for graphs on which both rules may fire.
   *
   * @param place the name that it gives to the node of the inner rule
   */
  record Unified<N>(
      Shape pattern, String place, IdentityHashMap<Shape.Extract, RuleTable<N, ?>> tables) {}

  private record Extraction<N>(
      Shape.Extract shape, RuleTable<N, ?> table, Map<String, Term<N>> names) {}

  /** A class of subterms that must be equal, as a node of a union-find. */
  private static final class Term<N> {
    final String name;
    Term<N> parent = this;

    /** The pattern whose top this term has, or null for a variable. */
    @Nullable Shape head;

    /** The subterms, by field or by position. */
    final Map<String, Term<N>> parts = new LinkedHashMap<>();

    final List<Extraction<N>> extractions = new ArrayList<>();
    boolean isBeingWritten;

    Term(String name) {
      this.name = name;
    }

    Term<N> find() {
      return parent == this ? this : parent.find();
    }
  }

  private final FieldValues<N> values;
  private final IdentityHashMap<Shape, Term<N>> terms = new IdentityHashMap<>();
  private int count;

  private Unifier(FieldValues<N> values) {
    this.values = values;
  }

  /**
   * Returns the patterns for {@code inner} at {@code place}, which is a part of {@code outer}.
   * There is none if they clash, and two if it is open whether to build for an extractor or for a
   * term.
   */
  static <N> List<Unified<N>> unify(
      FieldValues<N> values, Side<N> outer, Shape place, Side<N> inner) {
    Unifier<N> unifier = new Unifier<>(values);
    try {
      Term<N> root = unifier.read(outer.pattern, outer.table, new HashMap<>());
      Term<N> overlap = requireNonNull(unifier.terms.get(place));
      unifier.merge(overlap, unifier.read(inner.pattern, inner.table, new HashMap<>()));
      Unified<N> forTerms = unifier.write(root, overlap, false);
      Unified<N> forExtractors = unifier.write(root, overlap, true);
      return forTerms.pattern.equals(forExtractors.pattern)
          ? List.of(forTerms)
          : List.of(forTerms, forExtractors);
    } catch (Discard clash) {
      return List.of();
    }
  }

  private Term<N> fresh() {
    return new Term<>("t" + count++);
  }

  private Term<N> read(Shape shape, RuleTable<N, ?> table, Map<String, Term<N>> names) {
    Term<N> term = fresh();
    terms.put(shape, term);
    if (shape instanceof Shape.Bind bind) {
      merge(term, read(bind.inner(), table, names));
      merge(term, names.computeIfAbsent(bind.name(), unused -> fresh()));
    } else if (shape instanceof Shape.Extract extract) {
      term.extractions.add(new Extraction<>(extract, table, names));
    } else if (!(shape instanceof Shape.Any)) {
      term.head = shape;
      partsOf(shape)
          .forEach(part -> term.parts.put(part.field(), read(part.shape(), table, names)));
    }
    return term;
  }

  private static List<Shape.Part> partsOf(Shape shape) {
    List<Shape.Part> parts = new ArrayList<>();
    if (shape instanceof Shape.Op op) {
      parts.addAll(op.parts());
    } else if (shape instanceof Shape.Some some) {
      parts.add(new Shape.Part("0", some.inner()));
    } else if (shape instanceof Shape.Sequence list) {
      list.items().forEach(item -> parts.add(new Shape.Part(String.valueOf(parts.size()), item)));
    }
    return parts;
  }

  private void merge(Term<N> first, Term<N> second) {
    Term<N> kept = first.find();
    Term<N> gone = second.find();
    if (kept == gone) {
      return;
    } else if (kept.head != null && gone.head != null && !agree(kept.head, gone.head)) {
      throw new Discard();
    }
    gone.parent = kept;
    kept.head = kept.head == null ? gone.head : kept.head;
    kept.extractions.addAll(gone.extractions);
    gone.parts.forEach(
        (field, part) -> {
          Term<N> known = kept.find().parts.putIfAbsent(field, part);
          if (known != null) {
            merge(known, part);
          }
        });
  }

  private boolean agree(Shape a, Shape b) {
    if (a instanceof Shape.Op first && b instanceof Shape.Op second) {
      return first.operations().equals(second.operations());
    } else if (a instanceof Shape.Literal first && b instanceof Shape.Literal second) {
      return values.equal(first.value(), second.value());
    } else if (a instanceof Shape.Sequence first && b instanceof Shape.Sequence second) {
      return first.items().size() == second.items().size();
    }
    return a.getClass() == b.getClass();
  }

  private Unified<N> write(Term<N> root, Term<N> overlap, boolean forExtractors) {
    IdentityHashMap<Shape.Extract, RuleTable<N, ?>> tables = new IdentityHashMap<>();
    return new Unified<>(write(root, forExtractors, tables), overlap.find().name, tables);
  }

  private Shape write(
      Term<N> some, boolean forExtractors, IdentityHashMap<Shape.Extract, RuleTable<N, ?>> tables) {
    Term<N> term = some.find();
    if (term.isBeingWritten) {
      // No finite graph contains itself.
      throw new Discard();
    } else if (!term.extractions.isEmpty() && (forExtractors || term.head == null)) {
      Extraction<N> chosen = term.extractions.get(forExtractors ? term.extractions.size() - 1 : 0);
      Shape.Extract extract = extractor(chosen);
      tables.put(extract, chosen.table);
      return new Shape.Bind(term.name, extract);
    }
    term.isBeingWritten = true;
    List<Shape.Part> parts = new ArrayList<>();
    term.parts.forEach(
        (field, part) -> parts.add(new Shape.Part(field, write(part, forExtractors, tables))));
    term.isBeingWritten = false;
    return new Shape.Bind(term.name, withParts(term.head, parts));
  }

  private static Shape withParts(@Nullable Shape head, List<Shape.Part> parts) {
    if (head instanceof Shape.Op op) {
      return new Shape.Op(op.operations(), false, parts);
    } else if (head instanceof Shape.Some) {
      return new Shape.Some(parts.get(0).shape());
    } else if (head instanceof Shape.Sequence) {
      return new Shape.Sequence(parts.stream().map(Shape.Part::shape).toList());
    }
    return head == null ? new Shape.Any() : head;
  }

  /** Keeps the names and literals among the outputs. Anything deeper is left to chance. */
  private Shape.Extract extractor(Extraction<N> extraction) {
    List<Shape> outputs = new ArrayList<>();
    for (Shape output : extraction.shape.outputs()) {
      Shape inner = Shapes.unbound(output) instanceof Shape.Literal is ? is : new Shape.Any();
      outputs.add(
          output instanceof Shape.Bind bind
              ? new Shape.Bind(
                  extraction.names.computeIfAbsent(bind.name(), n -> fresh()).find().name, inner)
              : inner);
    }
    return new Shape.Extract(extraction.shape.name(), extraction.shape.extractor(), outputs);
  }
}
