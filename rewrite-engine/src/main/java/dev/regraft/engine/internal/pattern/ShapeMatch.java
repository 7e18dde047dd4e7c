package dev.regraft.engine.internal.pattern;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.Shape;
import dev.regraft.engine.spi.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Interprets a pattern, to learn what a decision tree cannot tell: where it failed. Of all the ways
 * to match, it remembers the failure of the one that came furthest.
 *
 * <p>It backtracks through continuations: each method takes the {@code rest} of the match, and
 * returns whether some way to match its own part lets that succeed.
 */
public final class ShapeMatch<N> {
  private static final int MAX_STEPS = 200_000;

  /**
   * A sub-pattern and what stood in its place.
   *
   * @param path the fields that lead there; empty at the root
   * @param remark more on the cause, or empty
   */
  public record Mismatch(Shape expected, @Nullable Object found, String path, String remark) {}

  /** A value, and the path of fields that leads to it. */
  record Place(@Nullable Object value, String path) {
    Place field(String name, @Nullable Object held) {
      return new Place(held, path.isEmpty() ? name : path + "." + name);
    }
  }

  /**
   * A partial match.
   *
   * @param progress how many parts of the pattern have matched
   * @param postponed the tests that wait until every name is bound
   */
  record State(Bindings bindings, int progress, List<Predicate<State>> postponed) {
    State advanced() {
      return new State(bindings, progress + 1, postponed);
    }

    State postponing(Predicate<State> test) {
      return new State(bindings, progress + 1, Values.concat(postponed, List.of(test)));
    }
  }

  final FieldValues<N> values;
  private final IrAccess<N> ir;
  private final Extractors extractors;
  private final ListMatch<N> lists = new ListMatch<>(this);
  private @Nullable Mismatch furthest;
  private int furthestProgress = -1;
  private @Nullable Bindings result;
  private int lookaheadDepth;
  private int steps;

  public ShapeMatch(FieldValues<N> values, RuleTable<N, ?> table) {
    this(values, table::extract);
  }

  /** Prepares to match the patterns of rules that have these extractors. */
  public ShapeMatch(FieldValues<N> values, Extractors extractors) {
    this.values = values;
    this.extractors = extractors;
    ir = values.ir().access();
  }

  /** Returns the bindings of the first way to match, or null. */
  public @Nullable Bindings match(Shape shape, @Nullable Object value, Bindings given) {
    Predicate<State> keep =
        done -> {
          result = done.bindings;
          return true;
        };
    State start = new State(given, 0, List.of());
    return match(
            shape, new Place(value, ""), start, end -> passesPostponedTests(end) && keep.test(end))
        ? result
        : null;
  }

  /** Returns the failure that came furthest. */
  public @Nullable Mismatch mismatch() {
    return furthest;
  }

  /** Returns how many parts of the pattern had matched before that failure. */
  public int progress() {
    return furthestProgress;
  }

  private static boolean passesPostponedTests(State state) {
    return state.postponed.stream().allMatch(test -> test.test(state));
  }

  boolean isExhausted() {
    return steps > MAX_STEPS;
  }

  boolean match(Shape shape, Place at, State state, Predicate<State> rest) {
    steps++;
    Object value = at.value;
    if (isExhausted()) {
      return false;
    } else if (shape instanceof Shape.Bind bind) {
      return bind(bind, at, state, rest);
    } else if (shape instanceof Shape.Literal literal) {
      return values.equal(literal.value(), value)
          ? rest.test(state.advanced())
          : fail(shape, at, state);
    } else if (shape instanceof Shape.Op op) {
      return operation(op, at, state, rest);
    } else if (shape instanceof Shape.Or or) {
      // The mismatch names all the alternatives, unless one of them gets further.
      fail(shape, at, state);
      return or.alternatives().stream().anyMatch(way -> match(way, at, state, rest));
    } else if (shape instanceof Shape.Not not) {
      return require(
          not, state, rest, now -> !lookahead(not.inner(), at, now) || fail(not, at, now));
    } else if (shape instanceof Shape.Some || shape instanceof Shape.None) {
      return option(shape, at, state, rest);
    } else if (shape instanceof Shape.Extract extract) {
      return extract(extract, at, state, rest);
    }
    return shape instanceof Shape.Any
        ? rest.test(state.advanced())
        : lists.match(shape, at, state, rest);
  }

  /** Applies a test now, or postpones it until all names are bound if {@code shape} uses a name. */
  boolean require(Shape shape, State state, Predicate<State> rest, Predicate<State> test) {
    return Shapes.within(shape).anyMatch(Shape.Bind.class::isInstance)
        ? rest.test(state.postponing(test))
        : (test.test(state) && rest.test(state.advanced()));
  }

  /** Returns whether a pattern matches, without keeping its bindings or recording its failures. */
  boolean lookahead(Shape shape, Place at, State state) {
    lookaheadDepth++;
    boolean matches =
        match(shape, at, new State(state.bindings, 0, List.of()), ShapeMatch::passesPostponedTests);
    lookaheadDepth--;
    return matches;
  }

  private boolean bind(Shape.Bind bind, Place at, State state, Predicate<State> rest) {
    Bindings bindings = state.bindings;
    Object earlier = bindings.get(bind.name());
    if (!bindings.has(bind.name())) {
      bindings = bindings.with(bind.name(), at.value);
    } else if (!values.equal(earlier, at.value)) {
      return fail(bind, at, state, () -> bind.name() + " is already " + values.print(earlier));
    }
    return match(bind.inner(), at, new State(bindings, state.progress, state.postponed), rest);
  }

  private boolean option(Shape shape, Place at, State state, Predicate<State> rest) {
    Object content = at.value instanceof Optional<?> optional ? optional.orElse(null) : at.value;
    if (shape instanceof Shape.Some some && content != null) {
      return match(some.inner(), new Place(content, at.path), state.advanced(), rest);
    }
    return (shape instanceof Shape.None && content == null)
        ? rest.test(state.advanced())
        : fail(shape, at, state);
  }

  private boolean operation(Shape.Op shape, Place at, State state, Predicate<State> rest) {
    N node = values.asNode(at.value);
    if (node == null || !shape.operations().contains(values.ir().operationName(node))) {
      return fail(shape, at, state);
    }
    int op = ir.op(node);
    @Nullable Object[] held = ir.fields(op, node);
    List<Place> places = new ArrayList<>();
    List<Place> permutable = new ArrayList<>();
    for (Shape.Part part : shape.parts()) {
      int position = values.position(op, part.field());
      Field field = values.fields(op).get(position);
      places.add(at.field(part.field(), held[position]));
      if (shape.anyOrder() && field.holdsChildren()) {
        permutable.add(places.get(places.size() - 1));
      }
    }
    return new Parts(shape, at, places, permutable, rest).from(0, permutable, state.advanced());
  }

  /** Matches the parts of an operation pattern on the fields of a node, in each allowed order. */
  private final class Parts {
    private final Shape.Op shape;
    private final Place owner;
    private final List<Place> places;
    private final List<Place> permutable;
    private final Predicate<State> rest;

    Parts(
        Shape.Op shape,
        Place owner,
        List<Place> places,
        List<Place> permutable,
        Predicate<State> rest) {
      this.shape = shape;
      this.owner = owner;
      this.places = places;
      this.permutable = permutable;
      this.rest = rest;
    }

    boolean from(int index, List<Place> free, State state) {
      if (index == places.size()) {
        return rest.test(state);
      }
      Shape part = shape.parts().get(index).shape();
      Place own = places.get(index);
      if (part instanceof Shape.Literal literal && !values.equal(literal.value(), own.value)) {
        // "Const(0) against Const(1)" says more than "0 against 1".
        return fail(shape, owner, state);
      } else if (permutable.stream().noneMatch(place -> place.path.equals(own.path))) {
        return match(part, own, state, next -> from(index + 1, free, next));
      }
      for (int i = 0; i < free.size(); i++) {
        List<Place> others = Values.without(free, i);
        if (match(part, free.get(i), state, next -> from(index + 1, others, next))) {
          return true;
        }
      }
      return false;
    }
  }

  private boolean extract(Shape.Extract shape, Place at, State state, Predicate<State> rest) {
    @Nullable Object[] outputs;
    try {
      outputs = extractors.extract(shape.extractor(), at.value);
    } catch (Exception thrown) {
      return fail(shape, at, state, () -> "the extractor threw " + thrown);
    }
    return outputs == null
        ? fail(shape, at, state)
        : outputs(shape, 0, outputs, at, state.advanced(), rest);
  }

  private boolean outputs(
      Shape.Extract shape,
      int index,
      @Nullable Object[] outputs,
      Place at,
      State state,
      Predicate<State> rest) {
    if (index == Math.min(shape.outputs().size(), outputs.length)) {
      return rest.test(state);
    }
    return match(
        shape.outputs().get(index),
        at.field("@" + shape.name(), outputs[index]),
        state,
        next -> outputs(shape, index + 1, outputs, at, next, rest));
  }

  boolean fail(Shape expected, Place at, State state) {
    return fail(expected, at, state, () -> "");
  }

  /** Records a failure if it is the furthest so far, and returns false. */
  boolean fail(Shape expected, Place at, State state, Supplier<String> remark) {
    if (lookaheadDepth == 0 && state.progress > furthestProgress) {
      furthestProgress = state.progress;
      furthest = new Mismatch(expected, at.value, at.path, remark.get());
    }
    return false;
  }
}
