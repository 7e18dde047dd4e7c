package dev.regraft.engine.internal.check;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.check.SamplePool.Sample;
import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.pattern.Bindings;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.ShapeMatch;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Builds one graph that is likely to match a pattern, from the top down. Each operation takes a
 * well-formed sample as its template, which tells what kinds its children need. Negations and
 * guards are left to chance.
 */
final class InstanceBuilder<N> {
  private static final int SUBTERM_DEPTH = 2;
  private static final int EXTRACTOR_TRIES = 48;

  private final SamplePool<N> pool;
  private final FieldValues<N> values;
  private final RuleTable<N, ?> table;
  private final NumberGenerator numbers;
  private final SubtermGenerator<N> subterms;
  private Bindings bindings = Bindings.NONE;

  /** How many more operations may be built a second time, after their constructor refused. */
  private int retries = 6;

  InstanceBuilder(
      SamplePool<N> pool, RuleTable<N, ?> table, NumberGenerator numbers, int defaultKind) {
    this.pool = pool;
    this.table = table;
    this.numbers = numbers;
    values = pool.values;
    subterms = new SubtermGenerator<>(pool, numbers, defaultKind);
  }

  /** Returns a graph that is likely to match, or throws {@link Discard}. */
  N build(Shape pattern) {
    Shape inner = pattern instanceof Shape.Bind bind ? bind.inner() : pattern;
    // A rule that takes any node looks at it in its body, and leaves seldom satisfy that.
    N free =
        inner instanceof Shape.Any && numbers.chance(85)
            ? subterms.compound(subterms.defaultKind, Object.class, SUBTERM_DEPTH + 2)
            : null;
    return free != null ? free : node(value(pattern, Hole.ofNode(Kinds.UNKNOWN)));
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
      return hole.wrap(value(some.inner(), hole.element()));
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
    return subterms.fill(hole, SUBTERM_DEPTH);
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
      N node = SamplePool.create(pool.ir, op, fields(shape, op, template(op, shape, hole)));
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
    @Nullable Object[] held = new Object[fields.size()];
    if (template != null) {
      N varied = numbers.chance(isLeaf(op) ? 90 : 50) ? subterms.varied(template) : template.node();
      held = pool.ir.fields(op, pool.ir.op(varied) == op ? varied : template.node());
    }
    List<Integer> children = new ArrayList<>();
    for (int i = 0; i < held.length; i++) {
      Field field = fields.get(i);
      Shape part = partFor(shape, field);
      Hole hole =
          new Hole(
              field,
              template == null ? subterms.defaultKind : template.childKinds().get(i),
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
    for (int i = children.size() - 1; shape.anyOrder() && i > 0; i--) {
      int other = children.get(numbers.random.nextInt(i + 1));
      Object swapped = held[other];
      held[other] = held[children.get(i)];
      held[children.get(i)] = swapped;
    }
    return held;
  }

  private boolean isLeaf(int op) {
    return pool.ir.operations().get(op).isLeaf();
  }

  private static Shape partFor(Shape.Op shape, Field field) {
    for (Shape.Part part : shape.parts()) {
      if (part.field().equals(field.name())) {
        return part.shape();
      }
    }
    return new Shape.Any();
  }

  /** Returns whether the pattern asks for no particular value, so that the template's will do. */
  private boolean isOpen(Shape shape) {
    return shape instanceof Shape.Bind bind
        ? !bindings.has(bind.name()) && bind.inner() instanceof Shape.Any
        : shape instanceof Shape.Any || shape instanceof Shape.Not;
  }

  /** Picks a sample that has the wanted kind, and whose children the pattern can supply. */
  private @Nullable Sample<N> template(int op, Shape.@Nullable Op shape, Hole hole) {
    List<Sample<N>> all = pool.samples(op);
    if (all.isEmpty()) {
      return null;
    }
    List<Sample<N>> templates = preferring(all, sample -> sample.kind() == hole.kind());
    if (shape != null) {
      List<Field> fields = values.fields(op);
      for (int i = 0; i < fields.size(); i++) {
        int position = i;
        Shape part = partFor(shape, fields.get(i));
        if (fields.get(i).holdsChildren()) {
          templates =
              preferring(templates, template -> canBe(part, template.childKinds().get(position)));
        } else if (part instanceof Shape.Literal literal && !fields.get(i).type().isPrimitive()) {
          templates = preferring(templates, template -> agrees(template, position, literal));
        }
      }
    }
    int defaultKind = subterms.defaultKind;
    if (templates.get(0).kind() != defaultKind || hole.kind() != defaultKind) {
      templates =
          preferring(
              templates, s -> s.kind() == defaultKind || s.childKinds().contains(defaultKind));
    }
    return numbers.pick(templates);
  }

  private boolean agrees(Sample<N> template, int position, Shape.Literal literal) {
    return values.equal(literal.value(), pool.ir.fields(template.op(), template.node())[position]);
  }

  private List<Sample<N>> preferring(List<Sample<N>> samples, Predicate<Sample<N>> preferred) {
    List<Sample<N>> kept = samples.stream().filter(preferred).toList();
    // Kinds are guesses, so now and then they are ignored.
    return kept.isEmpty() || numbers.chance(3) ? samples : kept;
  }

  private boolean canBe(Shape shape, int kind) {
    if (shape instanceof Shape.Bind bind) {
      N bound = values.asNode(bindings.get(bind.name()));
      return bound == null ? canBe(bind.inner(), kind) : subterms.kindOf(bound) == kind;
    } else if (shape instanceof Shape.Op op) {
      return op.operations().stream().anyMatch(name -> pool.gives(values.op(name), kind));
    } else if (shape instanceof Shape.Or or) {
      return or.alternatives().stream().anyMatch(way -> canBe(way, kind));
    }
    return true;
  }

  /** An extractor is Java code, so the only way to satisfy it is to try. */
  private @Nullable Object extracted(Shape.Extract shape, Hole hole) {
    int kind = hole.kind() == Kinds.UNKNOWN ? subterms.defaultKind : hole.kind();
    boolean ofNodes = hole.field().holdsChildren() && hole.arity() == Field.Arity.ONE;
    for (int tries = 0; tries < EXTRACTOR_TRIES; tries++) {
      Object candidate =
          ofNodes && numbers.chance(45)
              ? subterms.compound(kind, hole.field().type(), SUBTERM_DEPTH)
              : subterms.fill(hole, 0);
      Bindings found = new ShapeMatch<>(values, table).match(shape, candidate, bindings);
      if (found != null && (candidate != null || !ofNodes)) {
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
        list.addAll(run(run.each(), run.whole(), hole));
      } else {
        list.add(element(item, hole));
      }
    }
    return list;
  }

  private Object element(Shape item, Hole hole) {
    Object element = value(item, hole.element());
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
    for (int left = numbers.random.nextInt(3); left > 0; left--) {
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
      list.addAll(run(new Shape.Any(), rest, hole));
    }
    Collections.shuffle(list, numbers.random);
    return list;
  }

  private N chain(Shape.Chained shape, Hole hole) {
    Sample<N> template = template(values.op(shape.operation()), null, hole);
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
