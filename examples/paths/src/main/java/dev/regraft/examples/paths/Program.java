package dev.regraft.examples.paths;

import static java.util.stream.Collectors.joining;

import dev.regraft.engine.Rewriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Straight-line code for a register machine. It is immutable, so threads can share it. */
public final class Program {
  // Merging equal subgraphs is all that common subexpression elimination takes.
  private static final Rewriter<PathExpr, Object> SIMPLIFY =
      Rewriter.of(SimplifyMatcher.INSTANCE).mergingEqual();

  private final List<Instruction> code;
  private final List<Integer> results;
  private final int slotCount;

  private Program(List<Instruction> code, List<Integer> results) {
    this.code = code;
    this.results = results;
    slotCount = code.stream().mapToInt(Instruction::target).max().orElse(-1) + 1;
  }

  /** Compiles the paths together, in SSA form: each distinct subpath gets a slot of its own. */
  public static Program compile(PathExpr... paths) {
    // One run and one selector serve all the paths, so what they have in common is shared.
    List<PathExpr> simplified = SIMPLIFY.rewriteAll(List.of(paths));
    Code.Return exit = new Code.Return(simplified.stream().map(new SelectImpl()::value).toList());
    List<Instruction> code = new ArrayList<>();
    IdentityHashMap<Code, Integer> slots = new IdentityHashMap<>();
    for (Code node : CodeIr.INSTANCE.topologicalOrder(exit)) {
      if (node instanceof Code.Value value) {
        slots.put(value, code.size());
        code.add(new Instruction(code.size(), value.operation(), slotsOf(value.operands(), slots)));
      }
    }
    return new Program(code, slotsOf(exit.results(), slots));
  }

  private static List<Integer> slotsOf(
      List<Code.Value> values, IdentityHashMap<Code, Integer> slots) {
    return values.stream().map(slots::get).toList();
  }

  /** Returns the same code on as few slots as its order allows: a dead value gives up its slot. */
  public Program reusingSlots() {
    if (slotCount < code.size()) {
      return this; // No longer in SSA form, so this has been done.
    }
    int[] lastUse = new int[slotCount];
    code.forEach(step -> step.sources().forEach(value -> lastUse[value] = step.target()));
    results.forEach(value -> lastUse[value] = code.size());

    int[] slotOf = new int[slotCount];
    BitSet live = new BitSet();
    List<Instruction> packed = new ArrayList<>();
    for (Instruction step : code) {
      for (int value : step.sources()) {
        if (lastUse[value] == step.target()) {
          live.clear(slotOf[value]);
        }
      }
      int slot = live.nextClearBit(0);
      live.set(slot);
      slotOf[step.target()] = slot;
      packed.add(new Instruction(slot, step.operation(), renamed(step.sources(), slotOf)));
    }
    return new Program(packed, renamed(results, slotOf));
  }

  private static List<Integer> renamed(List<Integer> values, int[] slotOf) {
    return values.stream().map(value -> slotOf[value]).toList();
  }

  /** Returns how many slots a run allocates. */
  public int slotCount() {
    return slotCount;
  }

  /**
   * Returns the paths, in the order in which they were given.
   *
   * @throws IllegalArgumentException if the code reads a parameter that has no value
   */
  public List<Path> run(Map<String, Path> arguments) {
    Path[] slots = new Path[slotCount];
    for (Instruction step : code) {
      step.execute(slots, arguments);
    }
    return results.stream().map(slot -> slots[slot]).toList();
  }

  /** Returns the listing. */
  @Override
  public String toString() {
    return code.stream().map(step -> step + "\n").collect(joining())
        + results.stream().map(slot -> " r" + slot).collect(joining("", "return", "\n"));
  }
}
