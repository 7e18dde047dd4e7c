package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Operation;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.Shape;
import dev.regraft.engine.spi.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles a pattern to the steps of a {@link Query}. */
final class QueryCompiler<N> {
  /** Steps that still lack the one after them. */
  private interface Link {
    Step before(Step next);
  }

  /** A register, and the scan that picks the e-node which holds its value. */
  private record Place(int register, int scan) {
    static final Place ROOT = new Place(Search.ROOT, -1);
  }

  private final FieldValues<N> values;
  private final RuleTable<N, ?> table;
  private final Map<String, Integer> classes = new HashMap<>();
  private final Map<String, Integer> attributes = new HashMap<>();

  private final Set<String> picked = new HashSet<>();

  /** The names that are sure to have a value at this point of the pattern. */
  private Set<String> bound = new HashSet<>();

  /** The names that only some alternatives have given a value, which are not compared. */
  private final Set<String> uncertain = new HashSet<>();

  private int registers = 1;
  private int scans = 1;
  private boolean isExact = true;
  private boolean hasHoles;

  private QueryCompiler(FieldValues<N> values, RuleTable<N, ?> table) {
    this.values = values;
    this.table = table;
  }

  static <N> Query compile(FieldValues<N> values, RuleTable<N, ?> table, Shape shape) {
    QueryCompiler<N> compiler = new QueryCompiler<>(values, table);
    Step start = compiler.node(shape, Place.ROOT).before(new Step.Yield());
    boolean repeatsPick = repeatsPickedNode(shape);
    return new Query(
        start,
        compiler.registers,
        compiler.scans,
        Map.copyOf(compiler.classes),
        Map.copyOf(compiler.attributes),
        Set.copyOf(compiler.picked),
        repeatsPick,
        compiler.isExact && !repeatsPick,
        compiler.hasHoles);
  }

  /** Returns whether a name stands for a picked e-node, as in {@code x @ Neg(_)}, and again. */
  private static boolean repeatsPickedNode(Shape shape) {
    return Shapes.within(shape)
        .anyMatch(
            part ->
                part instanceof Shape.Bind bind
                    && picksNode(bind.inner())
                    && occurrences(shape, bind.name()) > 1);
  }

  private static int occurrences(Shape shape, String name) {
    IntStream inside = Shapes.inside(shape).stream().mapToInt(part -> occurrences(part, name));
    return shape instanceof Shape.Or
        ? inside.max().orElse(0)
        : inside.sum() + (shape instanceof Shape.Bind bind && bind.name().equals(name) ? 1 : 0);
  }

  private static boolean picksNode(Shape shape) {
    return shape instanceof Shape.Op
        || shape instanceof Shape.Chained
        || (!(shape instanceof Shape.Not || shape instanceof Shape.Run)
            && Shapes.inside(shape).stream().anyMatch(QueryCompiler::picksNode));
  }

  private static Link all(List<Link> links) {
    return next -> {
      Step step = next;
      for (int i = links.size() - 1; i >= 0; i--) {
        step = links.get(i).before(step);
      }
      return step;
    };
  }

  private static Link check(Predicate<Search> test) {
    return next -> new Step.Check(test, next, next.picks());
  }

  /** Compiles a pattern for the class in a register. */
  private Link node(Shape shape, Place place) {
    if (shape instanceof Shape.Bind bind) {
      if (picksNode(bind.inner()) || place.equals(Place.ROOT)) {
        picked.add(bind.name());
      }
      // The class of the root is not known before its scan.
      return place.equals(Place.ROOT)
          ? all(List.of(node(bind.inner(), place), bind(bind.name(), place)))
          : all(List.of(bind(bind.name(), place), node(bind.inner(), place)));
    } else if (shape instanceof Shape.Op op) {
      return operation(op, place);
    } else if (shape instanceof Shape.Or or) {
      return either(or, alternative -> node(alternative, place));
    }
    hasHoles = true;
    isExact &= shape instanceof Shape.Any;
    if (shape instanceof Shape.Chained chain) {
      return operation(new Shape.Op(List.of(chain.operation()), false, List.of()), place);
    } else if (place.equals(Place.ROOT)) {
      List<Operation> operations = values.ir().access().operations();
      List<String> handled =
          IntStream.range(0, operations.size())
              .filter(table::handles)
              .mapToObj(op -> operations.get(op).name())
              .toList();
      return operation(new Shape.Op(handled, false, List.of()), place);
    }
    return next -> next;
  }

  private Link bind(String name, Place place) {
    int own = classes.computeIfAbsent(name, unseen -> registers++);
    if (uncertain.contains(name) || attributes.containsKey(name)) {
      isExact = false;
      return next -> next;
    } else if (!bound.add(name)) {
      return next -> new Step.Same(own, place.register, next, next.picks());
    }
    return check(
        search -> {
          search.values[own] = search.values[place.register];
          return true;
        });
  }

  private Link either(Shape.Or or, Function<Shape, Link> compiler) {
    Set<String> before = bound;
    List<Set<String>> outcomes = new ArrayList<>();
    List<Link> links = new ArrayList<>();
    for (Shape alternative : or.alternatives()) {
      bound = new HashSet<>(before);
      links.add(compiler.apply(alternative));
      outcomes.add(bound);
    }
    bound = new HashSet<>(bound);
    outcomes.forEach(bound::retainAll);
    outcomes.forEach(
        names -> names.stream().filter(name -> !bound.contains(name)).forEach(uncertain::add));
    return next -> {
      List<Step> branches = links.stream().map(link -> link.before(next)).toList();
      return new Step.Fork(branches, branches.stream().anyMatch(Step::picks));
    };
  }

  private Link operation(Shape.Op shape, Place place) {
    int scan = place.equals(Place.ROOT) ? Search.ROOT : scans++;
    int[] ops = shape.operations().stream().mapToInt(values::op).toArray();
    List<Shape.Part> children = new ArrayList<>();
    List<Link> tests = new ArrayList<>();
    for (Shape.Part part : shape.parts()) {
      if (Arrays.stream(ops).anyMatch(op -> field(op, part).holdsChildren())) {
        children.add(part);
      } else {
        tests.add(attribute(part.shape(), ops, part, scan));
      }
    }
    boolean isFixed = Arrays.stream(ops).allMatch(op -> hasFixedChildren(op, children));
    isExact &= isFixed || children.isEmpty();
    hasHoles |=
        Arrays.stream(ops).anyMatch(op -> !isFixed || childFields(op).size() > children.size());

    // Names and comparisons come before the scans of the children, which they may spare.
    int[] targets = new int[children.size()];
    List<Link> descents = new ArrayList<>();
    for (int i = 0; i < targets.length; i++) {
      Shape child = children.get(i).shape();
      if (isFixed
          && child instanceof Shape.Bind bind
          && bind.inner() instanceof Shape.Any
          && !uncertain.contains(bind.name())
          && bound.add(bind.name())) {
        targets[i] = classes.computeIfAbsent(bind.name(), unseen -> registers++);
        hasHoles = true;
      } else {
        targets[i] = registers++;
        if (isFixed && !picksNode(child)) {
          tests.add(node(child, new Place(targets[i], scan)));
        }
      }
    }
    for (int i = 0; i < targets.length; i++) {
      Shape child = children.get(i).shape();
      if (picksNode(child)) {
        Place below = new Place(targets[i], scan);
        descents.add(isFixed ? node(child, below) : content(child, below));
      }
    }
    int[][][] orders = new int[ops.length][][];
    Arrays.setAll(orders, i -> orders(ops[i], children, shape.anyOrder(), isFixed));
    Link inside = all(Values.concat(tests, descents));
    return next ->
        new Step.Scan(
            scan, place.scan, place.register, ops, orders, targets, isFixed, inside.before(next));
  }

  private Field field(int op, Shape.Part part) {
    return values.fields(op).get(values.position(op, part.field()));
  }

  private List<Field> childFields(int op) {
    return values.fields(op).stream().filter(Field::holdsChildren).toList();
  }

  private boolean hasFixedChildren(int op, List<Shape.Part> children) {
    return childFields(op).stream().allMatch(field -> field.arity() == Field.Arity.ONE)
        && children.stream().allMatch(part -> field(op, part).holdsChildren());
  }

  private int[][] orders(int op, List<Shape.Part> children, boolean anyOrder, boolean isFixed) {
    List<Field> among = isFixed ? childFields(op) : values.fields(op);
    List<Integer> written = children.stream().map(part -> among.indexOf(field(op, part))).toList();
    return (anyOrder ? permutations(written) : Stream.of(written))
        .map(order -> order.stream().mapToInt(Integer::intValue).toArray())
        .toArray(int[][]::new);
  }

  private static Stream<List<Integer>> permutations(List<Integer> items) {
    return items.isEmpty()
        ? Stream.of(items)
        : IntStream.range(0, items.size())
            .boxed()
            .flatMap(
                first ->
                    permutations(Values.without(items, first))
                        .map(rest -> Values.concat(List.of(items.get(first)), rest)));
  }

  /** Compiles a pattern for an attribute. Any but a name or a literal is left to the matcher. */
  private Link attribute(Shape shape, int[] ops, Shape.Part part, int scan) {
    int[] fieldByOp = new int[values.ir().access().operations().size()];
    Arrays.stream(ops).forEach(op -> fieldByOp[op] = values.position(op, part.field()));
    boolean inSymbol =
        Arrays.stream(ops).allMatch(op -> field(op, part).role() != Field.Role.METADATA);
    if (inSymbol && shape instanceof Shape.Literal literal) {
      Predicate<@Nullable Object> test = testFor(literal.value());
      return check(
          search ->
              test.test(
                  search
                      .layoutOf(scan)
                      .attribute(fieldByOp[search.snapshot().ops[search.picks[scan]]])));
    } else if (inSymbol
        && shape instanceof Shape.Bind bind
        && !uncertain.contains(bind.name())
        && bound.add(bind.name())) {
      int register = attributes.computeIfAbsent(bind.name(), unseen -> registers++);
      Link binding =
          check(
              search -> {
                search.values[register] = search.picks[scan];
                search.indexes[register] = fieldByOp[search.snapshot().ops[search.picks[scan]]];
                return true;
              });
      return all(List.of(binding, attribute(bind.inner(), ops, part, scan)));
    }
    isExact &= shape instanceof Shape.Any;
    return next -> next;
  }

  private Predicate<@Nullable Object> testFor(@Nullable Object literal) {
    if (literal instanceof Number number && Values.isInteger(literal, number.longValue())) {
      long expected = number.longValue();
      return value -> Values.isInteger(value, expected);
    } else if (literal instanceof String
        || literal instanceof Enum<?>
        || literal instanceof Boolean) {
      return literal::equals;
    }
    return value -> values.equal(literal, value);
  }

  /** Compiles the way to the e-nodes that a pattern picks in a list, an option or a helper. */
  private Link content(Shape shape, Place place) {
    if (!picksNode(shape)) {
      return next -> next;
    } else if (shape instanceof Shape.Bind bind) {
      return content(bind.inner(), place);
    } else if (shape instanceof Shape.Some some) {
      return content(some.inner(), place);
    } else if (shape instanceof Shape.Or or) {
      return either(or, alternative -> content(alternative, place));
    }
    // What is inside may be skipped, so the names that it binds cannot be relied on after it.
    Set<String> before = new HashSet<>(bound);
    Link link;
    if (shape instanceof Shape.Sequence sequence) {
      link = elements(sequence.items(), true, place);
    } else if (shape instanceof Shape.Unordered list) {
      link = elements(list.items(), false, place);
    } else if (shape instanceof Shape.Extract extract) {
      link = components(extract, place);
    } else {
      link = child(shape, place);
    }
    bound.stream().filter(name -> !before.contains(name)).forEach(uncertain::add);
    bound = before;
    return link;
  }

  private static Link descend(Place place, Predicate<Search> enters, Link inside) {
    return next -> new Step.Descend(place.register, enters, inside.before(next), next);
  }

  private Link child(Shape shape, Place place) {
    int register = registers++;
    Predicate<Search> enters =
        search -> {
          if (!(search.contents[place.register] instanceof FieldLayout.Child child)) {
            return false;
          }
          search.indexes[register] = child.index();
          search.values[register] =
              search.snapshot().child(search.picks[place.scan], child.index());
          return true;
        };
    return descend(place, enters, node(shape, new Place(register, place.scan)));
  }

  /** The pattern of a helper is recorded as an extractor that has the helper's name. */
  private Link components(Shape.Extract extract, Place place) {
    int first = registers;
    int count = extract.outputs().size() - 1;
    registers += count;
    List<Link> links = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      links.add(content(extract.outputs().get(i + 1), new Place(first + i, place.scan)));
    }
    Predicate<Search> enters =
        search -> {
          if (!(search.contents[place.register] instanceof FieldLayout.Components helper)
              || !helper.helper().equals(extract.name())
              || helper.items().size() != count) {
            return false;
          }
          for (int i = 0; i < count; i++) {
            search.contents[first + i] = helper.items().get(i);
          }
          return true;
        };
    return descend(place, enters, all(links));
  }

  private Link elements(List<Shape> items, boolean isOrdered, Place place) {
    List<Link> links = new ArrayList<>();
    List<Integer> picked = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (picksNode(items.get(i))) {
        List<Shape> left = isOrdered ? items.subList(0, i) : List.of();
        List<Shape> right = isOrdered ? items.subList(i + 1, items.size()) : List.of();
        List<Integer> earlier = List.copyOf(picked);
        int target = registers++;
        picked.add(target);
        links.add(
            next ->
                new Step.Element(
                    place.register,
                    target,
                    singles(left),
                    singles(right),
                    isOrdered && singles(left) == left.size(),
                    isOrdered && singles(right) == right.size(),
                    earlier,
                    isOrdered,
                    next));
        links.add(content(items.get(i), new Place(target, place.scan)));
      }
    }
    return descend(
        place,
        search -> search.contents[place.register] instanceof FieldLayout.Elements,
        all(links));
  }

  private static int singles(List<Shape> items) {
    return (int) items.stream().filter(item -> !(item instanceof Shape.Run)).count();
  }
}
