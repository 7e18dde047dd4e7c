package dev.regraft.engine.internal.check;

import dev.regraft.engine.IrType;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Learns the types of an IR from what its constructors refuse. A kind is such a type. Two nodes are
 * of one kind if they have the same sorts, and one can take the other's place below a parent that
 * is as strict as any. Kinds only guide the search, so a wrong guess costs time and nothing else.
 */
final class Kinds<N> {
  static final int UNKNOWN = -1;
  private static final int MAX_KINDS = 48;
  private static final int MAX_WITNESSES = 64;
  private static final int GUESSES = 16;

  /**
   * A kind.
   *
   * @param parent a node that takes just this kind as its last child. Null stands for the nodes of
   *     these sorts that no other kind has
   */
  private record Kind<N>(List<Class<?>> sorts, @Nullable N parent) {}

  /** A parent, and the witnesses that it accepts as its last child. */
  private record Candidate<N>(N parent, List<N> accepted) {}

  private final IrType<N> type;
  private final IrAccess<N> ir;
  private final AttributeGuesses<N> guesses;

  /** The leaves that tell a strict parent from a lenient one. */
  private final List<N> witnesses;

  private final List<Class<?>> sorts;
  private final List<Kind<N>> kinds = new ArrayList<>();

  /** The pairs of an operation and a guess whose nodes had no parent. A search for one is slow. */
  private final Set<List<Integer>> orphans = new HashSet<>();

  Kinds(IrType<N> type, AttributeGuesses<N> guesses, List<N> leaves) {
    this.type = type;
    this.guesses = guesses;
    ir = type.access();
    witnesses = leaves.subList(0, Math.min(leaves.size(), MAX_WITNESSES));
    List<Class<?>> slots =
        ir.operations().stream()
            .flatMap(operation -> operation.fields().stream())
            .filter(Field::holdsChildren)
            .<Class<?>>map(Field::type)
            .distinct()
            .toList();
    sorts =
        slots.stream()
            .filter(slot -> slots.stream().noneMatch(s -> s != slot && s.isAssignableFrom(slot)))
            .toList();
  }

  /**
   * Returns the kind of a node, and tries {@code guess} first, since each refusal costs an
   * exception.
   */
  int of(N node, int guess) {
    if (guess != UNKNOWN && fitsBelowParent(node, guess)) {
      return guess;
    }
    int withoutParent = UNKNOWN;
    for (int kind = 0; kind < kinds.size(); kind++) {
      if (kind != guess && fitsBelowParent(node, kind)) {
        return kind;
      } else if (kinds.get(kind).parent == null && kinds.get(kind).sorts.equals(sortsOf(node))) {
        withoutParent = kind;
      }
    }
    return withoutParent;
  }

  /** Like {@link #of}, and makes a new kind for a node that fits none. */
  int learn(N node, int guess) {
    int kind = of(node, guess);
    List<Integer> origin = List.of(ir.op(node), guess);
    if (kinds.size() == MAX_KINDS
        || (kind != UNKNOWN && (kinds.get(kind).parent != null || orphans.contains(origin)))) {
      return kind;
    }
    N parent = strictestParent(node);
    if (parent == null && guess != UNKNOWN) {
      orphans.add(origin);
    }
    if (parent == null && kind != UNKNOWN) {
      return kind;
    }
    kinds.add(new Kind<>(sortsOf(node), parent));
    return kinds.size() - 1;
  }

  boolean is(N node, int kind) {
    return kinds.get(kind).parent == null ? of(node, kind) == kind : fitsBelowParent(node, kind);
  }

  private boolean fitsBelowParent(N node, int number) {
    Kind<N> kind = kinds.get(number);
    return kind.parent != null && kind.sorts.equals(sortsOf(node)) && accepts(kind.parent, node);
  }

  private @Nullable N strictestParent(N node) {
    List<N> peers = witnesses.stream().filter(w -> sortsOf(w).equals(sortsOf(node))).toList();
    List<Candidate<N>> candidates = new ArrayList<>();
    for (int op = 0; op < ir.operations().size(); op++) {
      for (Operands operands : Operands.of(ir.operations().get(op).fields())) {
        for (N parent : parents(op, operands, node)) {
          candidates.add(
              new Candidate<>(parent, peers.stream().filter(w -> accepts(parent, w)).toList()));
        }
      }
    }
    // A parent that takes every leaf serves for the first kind, where all leaves have one type.
    // For a later kind it would draw all the others in.
    return candidates.stream()
        .filter(each -> each.accepted.size() < peers.size() || !hasKindOf(sortsOf(node)))
        .min(
            Comparator.comparing((Candidate<N> each) -> each.accepted.size() == peers.size())
                .thenComparing(this::takesOneOperation)
                .thenComparing(each -> each.accepted.size())
                .thenComparing(each -> type.children(each.parent).size() != 2))
        .map(Candidate::parent)
        .orElse(null);
  }

  private boolean hasKindOf(List<Class<?>> wanted) {
    return kinds.stream().anyMatch(kind -> kind.sorts.equals(wanted));
  }

  /** Such a parent may ask for a constant, say, and then it is not types that it tells apart. */
  private boolean takesOneOperation(Candidate<N> candidate) {
    return candidate.accepted.stream().map(ir::op).distinct().count() == 1;
  }

  /** Returns a node of an operation all of whose children are {@code child}, if there is one. */
  private List<N> parents(int op, Operands operands, N child) {
    boolean fits =
        operands.fields().stream().allMatch(f -> !f.holdsChildren() || f.type().isInstance(child));
    if (!fits || operands.count() == 0) {
      return List.of();
    }
    return guesses.complete(op, operands.fill((f, n) -> child), List.of(child), GUESSES, 1).stream()
        .filter(parent -> !type.children(parent).isEmpty())
        .toList();
  }

  private List<Class<?>> sortsOf(N node) {
    return sorts.size() == 1 ? sorts : sorts.stream().filter(s -> s.isInstance(node)).toList();
  }

  private boolean accepts(N parent, N child) {
    List<N> children = new ArrayList<>(type.children(parent));
    children.set(children.size() - 1, child);
    try {
      type.withChildren(parent, children);
      return true;
    } catch (RuntimeException | AssertionError refused) {
      return false;
    }
  }
}
