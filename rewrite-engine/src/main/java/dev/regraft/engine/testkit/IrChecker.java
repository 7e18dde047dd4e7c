package dev.regraft.engine.testkit;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.IrType;
import dev.regraft.engine.internal.check.ir.IrCheckRun;
import dev.regraft.engine.internal.check.ir.ObjectParts;
import java.util.List;

/**
 * Holds the description of an IR to what its objects really contain. By reflection on sample graphs
 * it finds the nodes that the engine would never visit, and those that a rebuild would change.
 *
 * <pre>{@code
 * IrChecker.of(SqlIr.INSTANCE, statements).run().assertPassed();
 * }</pre>
 *
 * <p>It is immutable, so each option returns a new one.
 */
public final class IrChecker<N> {
  private final IrType<N> ir;
  private final List<N> samples;
  private final ObjectParts parts;

  private IrChecker(IrType<N> ir, List<N> samples, ObjectParts parts) {
    this.ir = ir;
    this.samples = samples;
    this.parts = parts;
  }

  /**
   * Checks a description on every node of some graphs.
   *
   * @param samples graphs as the program makes them, such as the output of its parser
   */
  public static <N> IrChecker<N> of(IrType<N> ir, List<? extends N> samples) {
    if (samples.isEmpty()) {
      throw new IllegalArgumentException("there are no samples to check the IR on");
    }
    return new IrChecker<>(requireNonNull(ir, "ir"), List.copyOf(samples), ObjectParts.ALL);
  }

  /**
   * Leaves out Java fields of a class and its subclasses, such as a cache, a serial number or a
   * link to the parent. Fields that are {@code transient} are always left out.
   *
   * @throws IllegalArgumentException if the class neither declares nor inherits such a field
   */
  public IrChecker<N> ignoring(Class<?> type, String field, String... more) {
    ObjectParts fewer = parts.without(type, field);
    for (String name : more) {
      fewer = fewer.without(type, name);
    }
    return new IrChecker<>(ir, samples, fewer);
  }

  /** Runs the checks. Ask the report to fail the test. */
  public IrReport<N> run() {
    IrCheckRun<N> run = new IrCheckRun<>(ir, parts);
    samples.forEach(run::check);
    return new IrReport<>(run.problems(), run.nodeCount(), run.neverSeen());
  }
}
