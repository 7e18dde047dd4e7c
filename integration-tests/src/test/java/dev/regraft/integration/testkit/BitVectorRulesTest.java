package dev.regraft.integration.testkit;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.testkit.Environment;
import dev.regraft.engine.testkit.RuleChecker;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The checker, with its defaults, on an IR that is unlike {@link Ssa}. Its types are plain widths,
 * its variables have numbers, and its constants are unsigned and refuse what does not fit.
 */
class BitVectorRulesTest {
  @Ir
  sealed interface Bits {
    enum Op {
      ADD,
      MUL,
      AND,
      OR,
      SDIV
    }

    int width();

    record Param(int index, @Implicit int width) implements Bits {}

    record K(BigInteger value, @Implicit int width) implements Bits {
      public K {
        require(width > 0 && width <= 128 && value.signum() >= 0 && value.bitLength() <= width);
      }
    }

    record Bin(@Operator Op op, Bits a, Bits b, @Implicit int width) implements Bits {
      public Bin {
        require(a.width() == width && b.width() == width);
      }
    }

    private static void require(boolean wellTyped) {
      if (!wellTyped) {
        throw new IllegalArgumentException("ill-typed");
      }
    }

    static BigInteger wrap(BigInteger value, int width) {
      return value.mod(BigInteger.ONE.shiftLeft(width));
    }

    static BigInteger signed(BigInteger value, int width) {
      return value.testBit(width - 1) ? value.subtract(BigInteger.ONE.shiftLeft(width)) : value;
    }

    static BigInteger evaluate(Bits node, Environment env) {
      int width = node.width();
      if (node instanceof K k) {
        return k.value;
      } else if (node instanceof Param p) {
        return wrap(BigInteger.valueOf(env.longOf("p" + p.index)), width);
      }
      Bin bin = (Bin) node;
      BigInteger a = evaluate(bin.a, env);
      BigInteger b = evaluate(bin.b, env);
      return wrap(
          switch (bin.op) {
            case ADD -> a.add(b);
            case MUL -> a.multiply(b);
            case AND -> a.and(b);
            case OR -> a.or(b);
            case SDIV -> signed(a, width).divide(signed(b, width));
          },
          width);
    }
  }

  /** The first rule is right. Each of the others is wrong, and few constants show it. */
  @RuleSet(ir = Bits.class)
  @Patterns(
      """
      foldAdd:    Add(k @ K(a), K(b)) ~> K(Bits.wrap(a.add(b), k.width())),
      signOf24:   And(x, K(m)) if x.width() == 24 && m.bitCount() == 23 && !m.testBit(23) ~> x,
      unsigned:   Sdiv(k @ K(a), K(b)) if k.width() == 128 && b.signum() > 0 ~> K(a.divide(b)),
      magicMask:  And(x, K(m)) if m.longValue() == 0x5555_5555_5555_5555L ~> x,
      threeMasks: Or(And(And(x, K(a)), K(b)), K(c))
                  if a.intValue() == 0x0ff0 && b.intValue() == 1_000 && c.intValue() == 0b1011 ~> x,
      related:    Add(Add(Mul(x, k @ K(a)), K(b)), K(c))
                  if b.bitLength() > 1 && c.bitLength() > 1 && a.equals(b.add(c)) ~> Mul(x, k),
      """)
  static final class Mistakes {}

  private static final List<Bits> LEAVES =
      IntStream.of(1, 24, 64, 128)
          .boxed()
          .flatMap(
              width ->
                  Stream.<Bits>of(
                      new Bits.Param(2 * width, width),
                      new Bits.Param(2 * width + 1, width),
                      new Bits.K(BigInteger.ONE, width)))
          .toList();

  @Test
  void findsEachMistakeWithEverySeed() {
    RuleChecker<Bits, Object> checker =
        RuleChecker.of(BitVectorRulesTest_MistakesMatcher.INSTANCE, Bits::evaluate, LEAVES);

    for (long seed = 1; seed <= Long.getLong("regraft.seeds", 1); seed++) {
      assertWithMessage("seed %s", seed)
          .that(
              checker.seed(seed).run().counterexamples().stream()
                  .map(c -> c.rule().name())
                  .toList())
          .containsExactly("signOf24", "unsigned", "magicMask", "threeMasks", "related");
    }
  }
}
