package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.check.SamplePool.Sample;
import dev.regraft.engine.internal.pattern.Bindings;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Picks the samples after which the nodes of one instance are built, so that their kinds agree. */
final class Templates<N> {
  private final SamplePool<N> pool;
  private final NumberGenerator numbers;
  private final SubtermGenerator<N> subterms;

  /** The kinds that the templates so far need of names which are not bound yet. */
  private final Map<String, Integer> promised = new HashMap<>();

  Templates(Choices<N> choices) {
    pool = choices.pool;
    numbers = choices.numbers;
    subterms = choices.subterms;
  }

  /** Returns a sample that has the wanted kind, and whose children the pattern can supply. */
  @Nullable Sample<N> pick(int op, Shape.@Nullable Op pattern, Hole hole, Bindings bindings) {
    List<Sample<N>> templates = pool.samples(op);
    if (templates.isEmpty()) {
      return null;
    }
    templates = preferring(templates, sample -> sample.kind() == hole.kind());
    List<Field> fields = pool.values.fields(op);
    for (int i = 0; pattern != null && i < fields.size(); i++) {
      int position = i;
      Shape part = Shapes.partFor(pattern, fields.get(i).name());
      if (fields.get(i).holdsChildren()) {
        Map<List<Integer>, Boolean> known = new HashMap<>();
        templates =
            preferring(
                templates,
                template ->
                    known.computeIfAbsent(
                        template.childKinds().get(position),
                        held -> canFill(part, held, bindings)));
      } else if (Shapes.unbound(part) instanceof Shape.Literal literal
          && (!fields.get(i).type().isPrimitive() || fields.get(i).role() == Field.Role.IMPLICIT)) {
        templates = preferring(templates, template -> agrees(template, position, literal));
      }
    }
    templates = preferring(templates, sample -> sample.involves(subterms.defaultKind));
    if (numbers.chance(50)) {
      // There are far more ways to mix kinds than not to, and guards tend to ask for equal ones.
      templates = preferring(templates, sample -> !sample.isMixed());
    }
    Sample<N> template = numbers.pick(templates);
    for (int i = 0; pattern != null && i < fields.size(); i++) {
      if (fields.get(i).arity() == Field.Arity.ONE
          && fields.get(i).holdsChildren()
          && Shapes.partFor(pattern, fields.get(i).name()) instanceof Shape.Bind bind) {
        promised.put(bind.name(), template.childKinds().get(i).get(0));
      }
    }
    return template;
  }

  private boolean agrees(Sample<N> template, int position, Shape.Literal literal) {
    return pool.values.equal(
        literal.value(), pool.ir.fields(template.op(), template.node())[position]);
  }

  private List<Sample<N>> preferring(List<Sample<N>> samples, Predicate<Sample<N>> preferred) {
    List<Sample<N>> kept = new ArrayList<>();
    for (Sample<N> sample : samples) {
      if (preferred.test(sample)) {
        kept.add(sample);
      }
    }
    // Kinds are guesses, so now and then they are ignored.
    return kept.isEmpty() || numbers.chance(2) ? samples : kept;
  }

  /** Returns whether the pattern for a field can supply children of these kinds. */
  private boolean canFill(Shape part, List<Integer> kinds, Bindings bindings) {
    Shape inner = Shapes.unbound(part);
    if (inner instanceof Shape.Sequence list) {
      List<Shape> items = list.items();
      boolean fits = items.size() == kinds.size();
      for (int i = 0; fits && i < items.size(); i++) {
        fits = canBe(items.get(i), kinds.get(i), bindings);
      }
      return fits || (!kinds.isEmpty() && items.stream().anyMatch(Shape.Run.class::isInstance));
    } else if (inner instanceof Shape.Unordered list) {
      int items = list.items().size();
      return list.rest() == null ? kinds.size() == items : kinds.size() >= items;
    } else if (inner instanceof Shape.Some some) {
      return !kinds.isEmpty() && canBe(some.inner(), kinds.get(0), bindings);
    }
    return kinds.isEmpty() || canBe(part, kinds.get(0), bindings);
  }

  private boolean canBe(Shape shape, int kind, Bindings bindings) {
    if (shape instanceof Shape.Bind bind) {
      N bound = pool.values.asNode(bindings.get(bind.name()));
      return bound == null
          ? promised.getOrDefault(bind.name(), kind) == kind && canBe(bind.inner(), kind, bindings)
          : subterms.kindOf(bound) == kind;
    } else if (shape instanceof Shape.Op op) {
      return op.operations().stream().anyMatch(name -> pool.gives(pool.values.op(name), kind));
    } else if (shape instanceof Shape.Or or) {
      return or.alternatives().stream().anyMatch(way -> canBe(way, kind, bindings));
    }
    return true;
  }
}
