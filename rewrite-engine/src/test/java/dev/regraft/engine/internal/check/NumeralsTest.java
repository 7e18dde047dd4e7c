package dev.regraft.engine.internal.check;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class NumeralsTest {
  @Test
  void readsIntegersAsJavaDoes() {
    assertThat(Numerals.in("K(0) if m == 0x00FF_00fd || m > 1_000L || m < -0b101 || m == 017"))
        .containsExactly(0L, 0x00FF_00fdL, 1_000L, 5L, 15L);
    assertThat(Numerals.in("0x9e37_79b9_7f4a_7c15L")).containsExactly(0x9e37_79b9_7f4a_7c15L);
    assertThat(Numerals.in("0xff00ff00")).containsExactly(0xffff_ffff_ff00_ff00L, 0xff00ff00L);
  }

  @Test
  void readsFloatsAsJavaDoes() {
    assertThat(Numerals.in("F(.5) if a < 1e-3 && b == 0.1f && c != 0x1.8p3 && d > 7. && e < 3d"))
        .containsExactly(0.5, 1e-3, (double) 0.1f, 0x1.8p3, 7.0, 3.0);
  }

  @Test
  void skipsNamesAndWhatIsNoNumber() {
    assertThat(Numerals.in("pow2: I32(x1, \"09\", \"0x.\")")).isEmpty();
  }
}
