package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns a pattern into first-order terms, which can be unified. Each variant has one alternative,
 * one order of children, one length for each list and one tree for each chain. Negations are left
 * out, as guards are.
 */
final class PatternVariants {
  private static final int MAX_VARIANTS = 128;

  /** The search ends when so many draws in a row have given nothing new. */
  private static final int PATIENCE = 128;

  private static final int MAX_RUN = 2;

  private final FieldValues<?> values;
  private final Random random;

  private PatternVariants(FieldValues<?> values, Random random) {
    this.values = values;
    this.random = random;
  }

  /** Returns the distinct variants, or a sample of them if there are very many. */
  static List<Shape> of(Shape pattern, FieldValues<?> values, Random random) {
    PatternVariants source = new PatternVariants(values, random);
    Set<Shape> variants = new LinkedHashSet<>();
    int repeats = 0;
    while (repeats < PATIENCE && variants.size() < MAX_VARIANTS) {
      repeats = variants.add(source.draw(pattern)) ? 0 : repeats + 1;
    }
    return List.copyOf(variants);
  }

  private Shape draw(Shape shape) {
    if (shape instanceof Shape.Bind bind) {
      return new Shape.Bind(bind.name(), draw(bind.inner()));
    } else if (shape instanceof Shape.Or or) {
      return draw(pick(or.alternatives()));
    } else if (shape instanceof Shape.Op op) {
      return operation(op);
    } else if (shape instanceof Shape.Some some) {
      return new Shape.Some(draw(some.inner()));
    } else if (shape instanceof Shape.Sequence sequence) {
      return new Shape.Sequence(elements(sequence.items()));
    } else if (shape instanceof Shape.Unordered list) {
      return new Shape.Sequence(shuffled(list.items(), list.rest()));
    } else if (shape instanceof Shape.Chained chain) {
      return tree(chain);
    } else if (shape instanceof Shape.Extract extract) {
      return new Shape.Extract(extract.name(), extract.extractor(), extract.outputs());
    }
    return shape instanceof Shape.Literal || shape instanceof Shape.None ? shape : new Shape.Any();
  }

  private Shape operation(Shape.Op op) {
    String name = pick(op.operations());
    List<String> children = childFields(name);
    List<String> places = new ArrayList<>(children);
    if (op.anyOrder()) {
      Collections.shuffle(places, random);
    }
    List<Shape.Part> parts = new ArrayList<>();
    for (Shape.Part part : op.parts()) {
      int child = children.indexOf(part.field());
      parts.add(new Shape.Part(child < 0 ? part.field() : places.get(child), draw(part.shape())));
    }
    return new Shape.Op(List.of(name), false, parts);
  }

  private List<String> childFields(String operation) {
    return values.fields(values.op(operation)).stream()
        .filter(Field::holdsChildren)
        .map(Field::name)
        .toList();
  }

  private List<Shape> elements(List<Shape> items) {
    List<Shape> elements = new ArrayList<>();
    for (Shape item : items) {
      for (int left = item instanceof Shape.Run ? random.nextInt(MAX_RUN + 1) : 1;
          left > 0;
          left--) {
        elements.add(draw(item instanceof Shape.Run run ? run.each() : item));
      }
    }
    return elements;
  }

  private List<Shape> shuffled(List<Shape> items, @Nullable Shape rest) {
    List<Shape> elements = elements(items);
    if (rest != null) {
      elements.addAll(elements(List.of(new Shape.Run(new Shape.Any(), rest))));
    }
    Collections.shuffle(elements, random);
    return elements;
  }

  private Shape tree(Shape.Chained chain) {
    List<String> sides = childFields(chain.operation());
    List<Shape> terms = shuffled(chain.items(), chain.rest());
    while (terms.size() < 2) {
      terms.add(random.nextInt(terms.size() + 1), new Shape.Any());
    }
    while (terms.size() > 1) {
      int left = random.nextInt(terms.size() - 1);
      List<Shape.Part> parts =
          List.of(
              new Shape.Part(sides.get(0), terms.get(left)),
              new Shape.Part(sides.get(1), terms.remove(left + 1)));
      terms.set(left, new Shape.Op(List.of(chain.operation()), false, parts));
    }
    return terms.get(0);
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
