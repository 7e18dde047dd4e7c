package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.check.SamplePool.Sample;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Shape;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Decides, at random, the parts of one instance that its pattern leaves open. */
class Choices<N> {
  static final int SUBTERM_DEPTH = 2;

  final SamplePool<N> pool;
  final NumberGenerator numbers;
  final SubtermGenerator<N> subterms;

  Choices(SamplePool<N> pool, NumberGenerator numbers, int defaultKind) {
    this.pool = pool;
    this.numbers = numbers;
    subterms = new SubtermGenerator<>(pool, numbers, defaultKind);
  }

  /** Returns a value for a place that takes anything. */
  @Nullable Object open(Hole hole) {
    OptionalInt length =
        hole.arity() == Field.Arity.LIST ? numbers.hintedLength() : OptionalInt.empty();
    return length.isPresent()
        ? subterms.list(hole, length.getAsInt(), 0)
        : subterms.fill(hole, SUBTERM_DEPTH);
  }

  /** Returns the fields that a node starts with. Its pattern then replaces some. */
  @Nullable Object[] fields(Sample<N> template, Shape.Op pattern) {
    int op = template.op();
    boolean isLeaf = pool.ir.operations().get(op).isLeaf();
    N varied = numbers.chance(isLeaf ? 90 : 50) ? subterms.varied(template) : template.node();
    return pool.ir.fields(op, pool.ir.op(varied) == op ? varied : template.node());
  }

  /** Returns a value that might satisfy an extractor, after so many that did not. */
  @Nullable Object forExtractor(Shape.Extract pattern, Hole hole, int failures) {
    return hole.isOfOneNode() && numbers.chance(45)
        ? subterms.compound(subterms.kindFor(hole), hole.field().type(), SUBTERM_DEPTH)
        : subterms.fill(hole, 0);
  }

  /** Returns whether operands may be shuffled, and a node that was refused may be tried anew. */
  boolean isRandom() {
    return true;
  }
}
