package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds attributes with which a constructor accepts some children. A node's type tends to be an
 * attribute that it shares with them, so their own values are the first guesses.
 */
final class AttributeGuesses<N> {
  private final FieldValues<N> values;
  private final IrAccess<N> ir;
  private final AttributeGenerator attributes;
  private final Random random;

  AttributeGuesses(FieldValues<N> values, AttributeGenerator attributes, Random random) {
    this.values = values;
    this.attributes = attributes;
    this.random = random;
    ir = values.ir().access();
  }

  /**
   * Returns the nodes that come of so many guesses, and at most {@code wanted}.
   *
   * @param children the fields of the node, of which only the children are read
   * @param relatives nodes whose attributes are likely to fit
   */
  List<N> complete(int op, @Nullable Object[] children, List<N> relatives, int tries, int wanted) {
    List<Field> fields = values.fields(op);
    List<List<@Nullable Object>> guesses = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      List<@Nullable Object> own = new ArrayList<>();
      if (fields.get(i).holdsChildren() || fields.get(i).role() == Field.Role.OPERATOR) {
        own.add(children[i]);
      } else if (!own.addAll(guesses(fields.get(i), relatives))) {
        return List.of();
      }
      guesses.add(own);
    }
    List<N> nodes = new ArrayList<>();
    Combinations combinations = new Combinations();
    do {
      N node = SamplePool.create(ir, op, guesses.stream().map(combinations::choose).toArray());
      // A factory may simplify, and then its node says nothing about this operation.
      if (node != null && ir.op(node) == op) {
        nodes.add(node);
      }
    } while (--tries > 0 && nodes.size() < wanted && combinations.advance());
    return nodes;
  }

  private List<@Nullable Object> guesses(Field field, List<N> relatives) {
    Set<@Nullable Object> guesses = new LinkedHashSet<>();
    if (!attributes.hasGenerator(field)) {
      relatives.forEach(relative -> borrow(field, relative, guesses));
    }
    List<Object> likely = attributes.likely(field, new NumberGenerator(random, List.of()));
    switch (field.arity()) {
      case NULLABLE -> {
        guesses.add(null);
        guesses.addAll(likely);
      }
      case OPTIONAL -> {
        guesses.add(Optional.empty());
        likely.forEach(value -> guesses.add(Optional.of(value)));
      }
      case LIST -> {
        guesses.add(List.of());
        for (int i = 0; i < likely.size(); i++) {
          guesses.add(List.of(likely.get(i)));
          guesses.add(List.copyOf(likely.subList(i, Math.min(likely.size(), i + 2 + i % 3))));
        }
      }
      default -> guesses.addAll(likely);
    }
    List<@Nullable Object> ordered = new ArrayList<>(guesses);
    // Equality ignores metadata, so one value serves.
    return field.role() == Field.Role.METADATA && !ordered.isEmpty()
        ? ordered.subList(0, 1)
        : ordered;
  }

  /** Numbers and names have many meanings, so theirs must come from a field of the same name. */
  private void borrow(Field field, N relative, Set<@Nullable Object> guesses) {
    List<Field> fields = values.fields(ir.op(relative));
    @Nullable Object[] held = ir.fields(ir.op(relative), relative);
    boolean plain = field.type().isPrimitive() || field.type() == String.class;
    for (int i = 0; i < held.length; i++) {
      Field other = fields.get(i);
      if (other.type() == field.type()
          && other.arity() == field.arity()
          && !other.holdsChildren()
          && (!plain || other.name().equals(field.name()))) {
        guesses.add(held[i]);
      }
    }
  }
}
