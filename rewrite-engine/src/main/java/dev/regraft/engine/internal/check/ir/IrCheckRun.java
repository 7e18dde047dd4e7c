package dev.regraft.engine.internal.check.ir;

import dev.regraft.engine.IrType;
import dev.regraft.engine.internal.check.ir.HiddenNodeSearch.Found;
import dev.regraft.engine.internal.graph.Printer;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Operation;
import dev.regraft.engine.testkit.IrProblem;
import dev.regraft.engine.testkit.IrProblem.Kind;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of an {@code IrChecker}. */
public final class IrCheckRun<N> {
  private static final int PRINT_LIMIT = 120;

  private record Key(Kind kind, Class<?> type, String field) {}

  private final IrType<N> ir;
  private final ObjectParts parts;
  private final Set<Class<?>> nodeTypes;
  private final Map<Class<?>, Boolean> isNodeClass = new HashMap<>();
  private final HiddenNodeSearch search;
  private final Rebuilder<N> rebuilder;
  private final Set<N> visited = HiddenNodeSearch.identitySet();
  private final BitSet seenOperations = new BitSet();
  private final Set<Class<?>> opened = new HashSet<>();
  private final Map<Key, IrProblem<N>> problems = new LinkedHashMap<>();

  public IrCheckRun(IrType<N> ir, ObjectParts parts) {
    this.ir = ir;
    this.parts = parts;
    nodeTypes = nodeTypes(ir.access().operations());
    search = new HiddenNodeSearch(parts, this::isNode);
    rebuilder = new Rebuilder<>(ir);
  }

  /** Includes the sorts, since the description may not know every class below them. */
  private static Set<Class<?>> nodeTypes(List<Operation> operations) {
    Set<Class<?>> types = operations.stream().map(Operation::type).collect(Collectors.toSet());
    Set<Class<?>> all = new HashSet<>(types);
    operations.stream()
        .flatMap(operation -> operation.fields().stream())
        .filter(Field::holdsChildren)
        .map(Field::type)
        .distinct()
        .filter(sort -> types.stream().anyMatch(sort::isAssignableFrom))
        .forEach(all::add);
    all.remove(Object.class);
    return all;
  }

  private boolean isNode(Object value) {
    return isNodeClass.computeIfAbsent(
        value.getClass(), type -> nodeTypes.stream().anyMatch(node -> node.isAssignableFrom(type)));
  }

  /** Checks each node of a graph, the hidden ones too, so that one run shows every problem. */
  public void check(N root) {
    Deque<N> pending = new ArrayDeque<>(List.of(root));
    Deque<N> readable = new ArrayDeque<>();
    while (!pending.isEmpty()) {
      N node = pending.remove();
      List<N> children = visited.add(node) ? children(node) : null;
      if (children != null) {
        pending.addAll(children);
        pending.addAll(hiddenIn(node, children));
        rebuilder.offer(node);
        readable.add(node);
      }
    }
    readable.forEach(this::checkRebuild);
  }

  private @Nullable List<N> children(N node) {
    try {
      seenOperations.set(ir.access().op(node));
      return List.copyOf(ir.children(node));
    } catch (RuntimeException | AssertionError e) {
      report(Kind.THROWS, node, "", () -> "cannot be read: " + e);
      return null;
    }
  }

  @SuppressWarnings("unchecked") // The search finds only instances of the IR's node types.
  private List<N> hiddenIn(N node, List<N> children) {
    requireOpen(node, new Found(node, Path.EMPTY));
    List<Found> hidden = search.hiddenIn(node, children, helper -> requireOpen(node, helper));
    for (Found found : hidden) {
      report(
          Kind.HIDDEN_NODE,
          node,
          found.path().field(),
          () ->
              "holds a node that is no child\n  %s is %s\n  in %s"
                  .formatted(found.path(), print(found.value()), print(node)));
    }
    return hidden.stream().map(found -> (N) found.value()).toList();
  }

  private void requireOpen(N node, Found part) {
    Class<?> type = part.value().getClass();
    if (opened.add(type) && (part.value() == node || ObjectParts.elements(part.value()) == null)) {
      for (java.lang.reflect.Field closed : parts.unreadable(type)) {
        Class<?> owner = closed.getDeclaringClass();
        report(
            Kind.UNREADABLE,
            node,
            part.path().then("." + closed.getName()).field(),
            () ->
                "cannot be searched: %s does not open %s to the test kit"
                    .formatted(owner.getModule(), owner.getPackageName()));
      }
    }
  }

  private void checkRebuild(N node) {
    N rebuilt;
    try {
      rebuilt = rebuilder.rebuild(node, ir.children(node));
    } catch (RuntimeException | AssertionError e) {
      report(Kind.THROWS, node, "", () -> "cannot be rebuilt: " + e + "\n  in " + print(node));
      return;
    }
    if (rebuilt.getClass() != node.getClass()) {
      report(
          Kind.CHANGED_BY_REBUILD,
          node,
          "",
          () -> "is rebuilt as a " + rebuilt.getClass().getName() + "\n  in " + print(node));
      return;
    }
    for (Difference change : Difference.between(parts, node, rebuilt)) {
      report(
          Kind.CHANGED_BY_REBUILD,
          node,
          change.path().field(),
          () ->
              "is changed by a rebuild\n  %s was %s, and becomes %s\n  in %s"
                  .formatted(
                      change.path(), print(change.before()), print(change.after()), print(node)));
    }
  }

  /** Calls no {@code toString} that might reach a node. */
  @SuppressWarnings("unchecked")
  private String print(@Nullable Object value) {
    if (value == null) {
      return "null";
    }
    List<ObjectParts.Part> elements = ObjectParts.elements(value);
    String someObject = "a " + value.getClass().getName();
    if (isNode(value)) {
      try {
        return ir.print((N) value, PRINT_LIMIT);
      } catch (RuntimeException | AssertionError reportedElsewhere) {
        return someObject;
      }
    } else if (elements != null) {
      return someObject + " of size " + elements.size();
    }
    return value instanceof Enum<?> || ObjectParts.isOfTheJdk(value.getClass())
        ? Printer.attribute(value)
        : someObject;
  }

  private void report(Kind kind, N node, String field, Supplier<String> words) {
    Class<?> type = node.getClass();
    String place = type.getName() + (field.isEmpty() ? "" : "." + field);
    problems.computeIfAbsent(
        new Key(kind, type, field),
        key -> new IrProblem<>(kind, type, field, node, place + " " + words.get()));
  }

  public List<IrProblem<N>> problems() {
    return List.copyOf(problems.values());
  }

  public int nodeCount() {
    return visited.size();
  }

  /** Returns the operations that patterns can name and no sample has. */
  public List<String> neverSeen() {
    List<Operation> operations = ir.access().operations();
    return IntStream.range(0, operations.size())
        .filter(op -> !seenOperations.get(op))
        .mapToObj(op -> operations.get(op).name())
        .filter(name -> Character.isJavaIdentifierStart(name.charAt(0)))
        .toList();
  }
}
