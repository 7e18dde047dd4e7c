package dev.regraft.engine.internal.check;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.check.SamplePool.Sample;
import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.pattern.Bindings;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.ShapeMatch;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Builds one graph that is likely to match a pattern, from the top down. Each operation takes a
 * well-formed sample as its template, which tells what kinds its children need. Negations and
 * guards are left to chance.
 */
final class InstanceBuilder<N> {
  private static final int EXTRACTOR_TRIES = 48;

  private final SamplePool<N> pool;
  private final FieldValues<N> values;
  private final Choices<N> choices;
  private final Function<Shape.Extract, RuleTable<N, ?>> tables;
  private final Templates<N> templates;
  private final NumberGenerator numbers;
  private final SubtermGenerator<N> subterms;
  private Bindings bindings = Bindings.NONE;

  /** How many more operations may be built a second time, after their constructor refused. */
  private int retries;

  /** Asks {@code tables} which rule set an extractor belongs to. */
  InstanceBuilder(Choices<N> choices, Function<Shape.Extract, RuleTable<N, ?>> tables) {
    this.choices = choices;
    this.tables = tables;
    pool = choices.pool;
    numbers = choices.numbers;
    subterms = choices.subterms;
    values = pool.values;
    templates = new Templates<>(choices);
    retries = choices.isRandom() ? 6 : 0;
  }

  /** Returns a graph that is likely to match, or null if this try led to none. */
  @Nullable N build(Shape pattern) {
    try {
      // A rule that takes any node looks at it in its body, and leaves seldom satisfy that.
      N free =
          Shapes.unbound(pattern) instanceof Shape.Any && numbers.chance(85)
              ? subterms.compound(subterms.defaultKind, Object.class, Choices.SUBTERM_DEPTH + 2)
              : null;
      return free != null ? free : node(value(pattern, Hole.ofNode(Kinds.UNKNOWN)));
    } catch (Discard discarded) {
      return null;
    }
  }

  /** Returns the node that was built for a name, or null. */
  @Nullable N bound(String name) {
    return values.asNode(bindings.get(name));
  }

  private N node(@Nullable Object value) {
    N node = values.asNode(value);
    if (node == null) {
      throw new Discard();
    }
    return node;
  }

  private @Nullable Object value(Shape shape, Hole hole) {
    if (shape instanceof Shape.Bind bind) {
      return bind(bind, hole);
    } else if (shape instanceof Shape.Literal literal) {
      return fitted(literal.value(), hole);
    } else if (shape instanceof Shape.Op op) {
      return operation(op, hole);
    } else if (shape instanceof Shape.Or or) {
      return value(numbers.pick(or.alternatives()), hole);
    } else if (shape instanceof Shape.Some some) {
      return hole.wrap(value(some.inner(), hole.element(0)));
    } else if (shape instanceof Shape.None) {
      return hole.wrap(null);
    } else if (shape instanceof Shape.Extract extract) {
      return extracted(extract, hole);
    } else if (shape instanceof Shape.Sequence sequence) {
      return List.copyOf(elements(sequence.items(), hole));
    } else if (shape instanceof Shape.Unordered list) {
      return List.copyOf(shuffled(list.items(), list.rest(), hole));
    } else if (shape instanceof Shape.Chained chain) {
      return chain(chain, hole);
    }
    return choices.open(hole);
  }

  private @Nullable Object bind(Shape.Bind bind, Hole hole) {
    if (bindings.has(bind.name())) {
      return fitted(bindings.get(bind.name()), hole);
    }
    Object value = value(bind.inner(), hole);
    bindings = bindings.with(bind.name(), value);
    return value;
  }

  /** Gives a number the width of its field, or in an untyped field that of its template. */
  private static @Nullable Object fitted(@Nullable Object value, Hole hole) {
    Object template = hole.template();
    if (value == null) {
      return null;
    } else if (value instanceof Long
        && (template instanceof Integer || template instanceof Short)) {
      return Boxing.convert(value, template.getClass());
    }
    return Boxing.convert(value, Boxing.boxed(hole.field().type()));
  }

  private N operation(Shape.Op shape, Hole hole) {
    Bindings before = bindings;
    while (true) {
      int op = values.op(numbers.pick(shape.operations()));
      N node =
          SamplePool.create(
              pool.ir, op, fields(shape, op, templates.pick(op, shape, hole, bindings)));
      if (node != null) {
        subterms.use(node);
        return node;
      } else if (retries-- <= 0) {
        throw new Discard();
      }
      bindings = before;
    }
  }

  private @Nullable Object[] fields(Shape.Op shape, int op, @Nullable Sample<N> template) {
    List<Field> fields = values.fields(op);
    @Nullable Object[] held =
        template == null ? new Object[fields.size()] : choices.fields(template, shape);
    List<Integer> children = new ArrayList<>();
    for (int i = 0; i < held.length; i++) {
      Field field = fields.get(i);
      Shape part = Shapes.partFor(shape, field.name());
      Hole hole =
          new Hole(
              field,
              template == null ? List.of(subterms.defaultKind) : template.childKinds().get(i),
              held[i]);
      if (field.holdsChildren()) {
        children.add(i);
      }
      if (field.holdsChildren() || template == null || !isOpen(part)) {
        held[i] = value(part, hole);
      } else if (part instanceof Shape.Bind bind) {
        bindings = bindings.with(bind.name(), held[i]);
      }
    }
    for (int i = children.size() - 1; shape.anyOrder() && choices.isRandom() && i > 0; i--) {
      int other = children.get(numbers.random.nextInt(i + 1));
      Object swapped = held[other];
      held[other] = held[children.get(i)];
      held[children.get(i)] = swapped;
    }
    return held;
  }

  /** Returns whether the pattern asks for no particular value, so that the template's will do. */
  private boolean isOpen(Shape shape) {
    return shape instanceof Shape.Bind bind
        ? !bindings.has(bind.name()) && bind.inner() instanceof Shape.Any
        : shape instanceof Shape.Any || shape instanceof Shape.Not;
  }

  /** An extractor is Java code, so the only way to satisfy it is to try. */
  private @Nullable Object extracted(Shape.Extract shape, Hole hole) {
    for (int tries = 0; tries < EXTRACTOR_TRIES; tries++) {
      Object candidate = choices.forExtractor(shape, hole, tries);
      Bindings found =
          new ShapeMatch<>(values, tables.apply(shape)).match(shape, candidate, bindings);
      if (found != null && (candidate != null || !hole.isOfOneNode())) {
        bindings = found;
        found.names().stream()
            .map(name -> values.asNode(found.get(name)))
            .filter(node -> node != null)
            .forEach(node -> subterms.use(requireNonNull(node)));
        return candidate;
      }
    }
    throw new Discard();
  }

  private List<Object> elements(List<Shape> items, Hole hole) {
    List<Object> list = new ArrayList<>();
    for (Shape item : items) {
      if (item instanceof Shape.Run run) {
        list.addAll(run(run.each(), run.whole(), hole.element(list.size())));
      } else {
        list.add(element(item, hole.element(list.size())));
      }
    }
    return list;
  }

  private Object element(Shape item, Hole hole) {
    Object element = value(item, hole);
    if (element == null) {
      throw new Discard();
    }
    return element;
  }

  private List<?> run(Shape each, Shape whole, Hole hole) {
    if (whole instanceof Shape.Bind bind && bindings.get(bind.name()) instanceof List<?> bound) {
      return bound;
    }
    Bindings outside = bindings;
    List<Object> run = new ArrayList<>();
    for (int left = numbers.hintedLength().orElseGet(() -> numbers.random.nextInt(3));
        left > 0;
        left--) {
      run.add(element(each, hole));
      bindings = outside;
    }
    if (whole instanceof Shape.Bind bind) {
      bindings = bindings.with(bind.name(), List.copyOf(run));
    }
    return run;
  }

  private List<Object> shuffled(List<Shape> items, @Nullable Shape rest, Hole hole) {
    List<Object> list = elements(items, hole);
    if (rest != null) {
      list.addAll(run(new Shape.Any(), rest, hole.element(list.size())));
    }
    if (choices.isRandom()) {
      Collections.shuffle(list, numbers.random);
    }
    return list;
  }

  private N chain(Shape.Chained shape, Hole hole) {
    Sample<N> template = templates.pick(values.op(shape.operation()), null, hole, bindings);
    if (template == null) {
      throw new Discard();
    }
    Field first =
        values.fields(template.op()).stream()
            .filter(Field::holdsChildren)
            .findFirst()
            .orElseThrow();
    Hole term = new Hole(first, template.kind(), null);
    List<N> terms = new ArrayList<>();
    shuffled(shape.items(), shape.rest(), term).forEach(value -> terms.add(node(value)));
    while (terms.size() < 2) {
      terms.add(node(subterms.fill(term, 0)));
    }
    try {
      while (terms.size() > 1) {
        int left = numbers.random.nextInt(terms.size() - 1);
        N right = terms.remove(left + 1);
        terms.set(left, GivenChildren.join(pool.ir, template.node(), terms.get(left), right));
      }
    } catch (RuntimeException | AssertionError refused) {
      throw new Discard();
    }
    return terms.get(0);
  }
}
