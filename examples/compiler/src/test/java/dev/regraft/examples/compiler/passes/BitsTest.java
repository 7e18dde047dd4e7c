package dev.regraft.examples.compiler.passes;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.Random;
import org.junit.jupiter.api.Test;

final class BitsTest {
  @Test
  void eachOperationAdmitsTheTrueResult() {
    Random random = new Random(1);
    for (int i = 0; i < 50_000; i++) {
      long a = pattern(random);
      long b = pattern(random);
      Bits x = hiding(a, pattern(random));
      Bits y = hiding(b, pattern(random));
      assertAdmits(x.and(y), a & b);
      assertAdmits(x.or(y), a | b);
      assertAdmits(x.xor(y), a ^ b);
      assertAdmits(x.plus(y), a + b);
      assertAdmits(x.times(y), a * b);
      assertAdmits(x.shiftLeft(b), a << b);
      assertAdmits(x.shiftRight(b), a >> b);
    }
  }

  @Test
  void whatCanBeKnownIs() {
    Bits upToThree = new Bits(0, 3);
    assertThat(upToThree.plus(upToThree)).isEqualTo(new Bits(0, 7));
    assertThat(upToThree.shiftLeft(1).plus(Bits.of(1))).isEqualTo(new Bits(1, 7));
    assertThat(new Bits(0, -2).times(new Bits(0, -4))).isEqualTo(new Bits(0, -8));
    assertThat(upToThree.admits(4)).isFalse();
    assertThat(upToThree.isIndexOf(4)).isTrue();
    assertThat(upToThree.isIndexOf(3)).isFalse();
    assertThat(Bits.of(-1).isIndexOf(3)).isFalse();
  }

  /** A few random bits anywhere in the word, among zeros or ones. */
  private static long pattern(Random random) {
    return Long.rotateLeft(random.nextInt(-16, 16), random.nextBoolean() ? 0 : random.nextInt(64));
  }

  private static Bits hiding(long value, long unknown) {
    return new Bits(value & ~unknown, value | unknown);
  }

  private static void assertAdmits(Bits bits, long value) {
    if (!bits.admits(value) || value < bits.min() || value > bits.max()) {
      assertWithMessage("%s excludes %s", bits, value).fail();
    }
  }
}
