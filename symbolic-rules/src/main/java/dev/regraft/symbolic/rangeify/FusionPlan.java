package dev.regraft.symbolic.rangeify;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.symbolic.AxisKind;
import dev.regraft.symbolic.Bufferize;
import dev.regraft.symbolic.Contiguous;
import dev.regraft.symbolic.Expand;
import dev.regraft.symbolic.Index;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.Sink;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.rangeify.Roles.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Decides which tensors are candidates for a buffer, which needs all consumers of each.
 *
 * <p>It walks from the result to the inputs and asks the rules themselves how each tensor reads its
 * operands. A tensor is fused if that computes no more elements than storing it would.
 */
public class FusionPlan {
  /** Each way to read a fused tensor copies its code. */
  private static final int MAX_READS = 8;

  /** Past this many nodes of index arithmetic, a buffer starts it afresh. */
  private static final int MAX_INDEX_NODES = 192;

  private static final PatternMatcher<UOp, FusionPlan> STEP =
      MovementsMatcher.INSTANCE.plus(ElementsMatcher.INSTANCE);

  /** A read of an element, in the loops of the stored tensor {@code owner}. */
  private record Read(UOp owner, Index element) {}

  /**
   * The loops around a read, a bound on how often it runs, and whether it may repeat an element.
   */
  private record Traffic(Set<UOp> loops, double times, boolean repeats) {
    Traffic merge(Traffic other) {
      Set<UOp> both = new HashSet<>(loops);
      both.addAll(other.loops);
      return new Traffic(both, Math.max(times, other.times), repeats || other.repeats);
    }
  }

  private record Loop(UOp tensor, int axis, AxisKind kind) {}

  private final UOp result;
  private final Map<UOp, UOp> stored = new HashMap<>();
  private final Map<UOp, UOp> elements = new HashMap<>();
  private final Map<Loop, Integer> loopIds = new HashMap<>();

  /** Plans the tensor {@code result}. */
  @SuppressWarnings("this-escape") // The rules call final methods alone.
  protected FusionPlan(UOp result) {
    if (!result.dtype().isTensor()) {
      throw new IllegalArgumentException("the result is " + result.dtype() + ", not a tensor");
    }
    this.result = result;
    List<UOp> order = UOpIr.INSTANCE.topologicalOrder(UOpIr.INSTANCE.merge(result));
    Roles roles = new RolesImpl();
    for (UOp node : order) {
      Indices.count(node);
      if (roles.role(node).isEmpty()) {
        throw new IllegalArgumentException(
            UOpIr.INSTANCE.operationName(node) + " cannot be lowered");
      }
    }
    Map<UOp, Map<Read, Traffic>> reads = new HashMap<>();
    for (int i = order.size() - 1; i >= 0; i--) {
      UOp tensor = order.get(i);
      Map<Read, Traffic> own = reads.remove(tensor);
      Role role = roles.role(tensor).orElseThrow();
      if (role == Role.INPUT || (own == null && i < order.size() - 1)) {
        continue;
      }
      if (own == null || needsBuffer(tensor, role, own)) {
        own = store(tensor);
      }
      own.forEach((read, traffic) -> passOn(read, traffic, reads));
    }
  }

  private static boolean needsBuffer(UOp tensor, Role role, Map<Read, Traffic> reads) {
    if (role == Role.FREE || Indices.count(tensor) == 0) {
      return false;
    } else if (role == Role.STORED) {
      return true;
    }
    double times = 0;
    boolean repeated = false;
    for (Map.Entry<Read, Traffic> entry : reads.entrySet()) {
      List<UOp> arithmetic = Bodies.nodes(entry.getKey().element(), MAX_INDEX_NODES);
      if (arithmetic.size() > MAX_INDEX_NODES) {
        return true;
      }
      Traffic traffic = entry.getValue();
      times += traffic.times();
      repeated |=
          traffic.repeats() && !positions(entry.getKey().element()).containsAll(traffic.loops());
    }
    return role != Role.VIEW
        && (repeated || reads.size() > MAX_READS || times > Indices.count(tensor));
  }

  private static List<UOp> positions(Index element) {
    return Bodies.nodes(Sink.of(element.indices()));
  }

  private Map<Read, Traffic> store(UOp tensor) {
    List<UOp> ranges = new ArrayList<>();
    for (int size : tensor.dtype().shape()) {
      UOp end = UOp.index(size);
      ranges.add(size == 1 ? Indices.ZERO : range(tensor, ranges.size(), end, AxisKind.LOOP));
    }
    Index element = Index.of(tensor, ranges, Optional.empty());
    // One step is taken here, so that the buffer does not contain the tensor that it replaces.
    UOp buffer = Bufferize.of(step(element), ranges);
    stored.put(tensor, tensor instanceof Contiguous ? Contiguous.of(buffer) : buffer);
    Set<UOp> loops = new HashSet<>(ranges);
    loops.remove(Indices.ZERO);
    return Map.of(new Read(tensor, element), new Traffic(loops, Indices.count(tensor), false));
  }

  private UOp step(Index element) {
    return requireNonNull(STEP.apply(element, this));
  }

  /** Records the reads of its operands that one read of a tensor makes. */
  private void passOn(Read read, Traffic traffic, Map<UOp, Map<Read, Traffic>> reads) {
    UOp tensor = read.element().buffer();
    UOp code = step(read.element());
    Set<UOp> loops = traffic.loops();
    double times = traffic.times();
    if (code instanceof Reduce reduce) {
      loops = new HashSet<>(loops);
      loops.addAll(reduce.ranges());
      for (UOp range : reduce.ranges()) {
        times *= range.vmax() + 1;
      }
    }
    for (UOp node : code instanceof Index ? List.of(code) : code.sources()) {
      if (node instanceof Index operand) {
        double size = (double) Indices.count(operand.buffer());
        boolean repeats =
            traffic.repeats() || (tensor instanceof Expand && Indices.count(tensor) > size);
        reads
            .computeIfAbsent(operand.buffer(), unused -> new LinkedHashMap<>())
            .merge(
                new Read(read.owner(), operand),
                new Traffic(loops, repeats ? times : Math.min(times, size), repeats),
                Traffic::merge);
      }
    }
  }

  /** An input is a buffer already. */
  final boolean isResult(UOp node) {
    return node.equals(result) && stores(node);
  }

  final boolean stores(UOp tensor) {
    return stored.containsKey(tensor);
  }

  final UOp bufferize(UOp tensor) {
    return requireNonNull(stored.get(tensor));
  }

  /** Equal reads are one object, so that what was shared stays shared. */
  final UOp element(UOp tensor, List<UOp> at, Optional<UOp> gate) {
    return elements.computeIfAbsent(Index.of(tensor, at, gate), read -> read);
  }

  /** Each axis of each tensor has its own id, so inlining never captures a counter. */
  final UOp range(UOp tensor, int axis, UOp end, AxisKind kind) {
    Loop loop = new Loop(tensor, axis, kind);
    loopIds.putIfAbsent(loop, loopIds.size());
    return Range.of(end, requireNonNull(loopIds.get(loop)), kind);
  }
}
