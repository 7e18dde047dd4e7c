package dev.regraft.symbolic.kernel;

import dev.regraft.symbolic.Bufferize;
import dev.regraft.symbolic.Index;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.rangeify.Bodies;
import dev.regraft.symbolic.rangeify.Indices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Buffers that one kernel fills side by side, such as the maximum and the sum of a softmax.
 *
 * <p>They have the same loops, and one reads another only at the point that both are computing. So
 * the points stay independent of each other, and nothing is computed twice.
 */
final class LoopNest {
  private static final int MAX_MEMBERS = 8;

  private final int position;
  private final List<Bufferize> members = new ArrayList<>();
  private final Set<UOp> touched = new HashSet<>();
  private final Map<UOp, UOp> values = new HashMap<>();

  private LoopNest(int position) {
    this.position = position;
  }

  /** Groups the buffers among {@code nodes}. Both lists have producers before consumers. */
  static List<LoopNest> group(List<UOp> nodes) {
    List<LoopNest> nests = new ArrayList<>();
    Map<UOp, LoopNest> homes = new HashMap<>();
    Map<List<UOp>, LoopNest> latest = new HashMap<>();
    for (UOp node : nodes) {
      if (node instanceof Bufferize buffer && Indices.count(buffer) > 0) {
        List<UOp> ends = loops(buffer).stream().map(loop -> ((Range) loop).end()).toList();
        List<Index> reads = Bodies.reads(buffer.compute());
        LoopNest nest = latest.get(ends);
        if (nest == null || !nest.admits(buffer, reads, homes)) {
          nest = new LoopNest(nests.size());
          nests.add(nest);
          latest.put(ends, nest);
        }
        nest.members.add(buffer);
        nest.touched.add(buffer);
        nest.touched.addAll(reads.stream().map(Index::buffer).toList());
        homes.put(buffer, nest);
      }
    }
    return nests;
  }

  /** A buffer joins only where that saves memory traffic: it reads what the nest has at hand. */
  private boolean admits(Bufferize buffer, List<Index> reads, Map<UOp, LoopNest> homes) {
    for (Index read : reads) {
      LoopNest home = homes.get(Memory.stored(read.buffer()));
      if (home != null
          && (home.position > position || (home.position == position && !isLocal(read, buffer)))) {
        return false;
      }
    }
    return members.size() < MAX_MEMBERS
        && reads.stream().anyMatch(read -> touched.contains(read.buffer()));
  }

  /** What {@code contiguous} asks to be stored is always read from memory. */
  private static boolean isLocal(Index read, Bufferize reader) {
    if (!(read.buffer() instanceof Bufferize source) || read.gate().isPresent()) {
      return false;
    }
    List<UOp> at =
        IntStream.range(0, read.indices().size())
            .filter(axis -> source.ranges().get(axis) instanceof Range)
            .mapToObj(read.indices()::get)
            .toList();
    return at.equals(loops(reader));
  }

  private static List<UOp> loops(Bufferize buffer) {
    return buffer.ranges().stream().filter(Range.class::isInstance).toList();
  }

  List<Bufferize> members() {
    return members;
  }

  /** The loops of the first member serve for all. */
  List<UOp> loops() {
    return loops(members.get(0));
  }

  /** What a member holds at the current point: one object, however often it is read. */
  UOp value(Bufferize member) {
    return values.computeIfAbsent(member, unused -> inside(member, member.compute()));
  }

  /** Code of a member, in the loops of the nest. */
  UOp inside(Bufferize member, UOp code) {
    return Bodies.substitute(code, loops(member), loops(), Optional.empty());
  }
}
