package dev.regraft.engine.internal.check;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class CombinationsTest {
  private static List<List<Integer>> all(int... sizes) {
    List<List<Integer>> all = new ArrayList<>();
    Combinations combinations = new Combinations();
    do {
      all.add(
          IntStream.of(sizes)
              .mapToObj(size -> combinations.choose(IntStream.range(0, size).boxed().toList()))
              .toList());
    } while (combinations.advance());
    return all;
  }

  @Test
  void givesEachCombinationOnceAndThoseOfEarlierValuesFirst() {
    List<List<Integer>> all = all(3, 1, 5, 2);

    assertThat(all).hasSize(30);
    assertThat(all).containsNoDuplicates();
    assertThat(all.stream().map(each -> Collections.max(each)).toList()).isInOrder();
  }

  @Test
  void thereIsOneWayToChooseNothing() {
    assertThat(all()).containsExactly(List.of());
  }
}
