package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.annotations.Ir;
import dev.regraft.engine.IrType;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Merging compares the nodes that share a hash, so regular values must not share one. */
final class MergeTest {
  private static final int COUNT = 2_000;

  @Ir
  sealed interface Data {
    record Whole(long value) implements Data {}

    record Real(double value) implements Data {}

    record Boxed(Object value) implements Data {}

    record Point(int x, long y) implements Data {}

    @SuppressWarnings("ArrayRecordComponent") // Arrays are attributes like any other.
    record Table(long[][] rows) implements Data {}

    record All(List<Data> items) implements Data {}
  }

  private static long twice(long i) {
    return i << 32 | i;
  }

  private static String pairs(long i) {
    return Long.toBinaryString(i + 4_096).replace("0", "Aa").replace("1", "BB");
  }

  static Stream<Named<LongFunction<Data>>> families() {
    return Stream.of(
        Named.of("longs", i -> new Data.Whole(twice(i))),
        Named.of("doubles", i -> new Data.Real(Double.longBitsToDouble(twice(i)))),
        Named.of("boxed longs", i -> new Data.Boxed(twice(i))),
        Named.of("boxed doubles", i -> new Data.Boxed(Double.longBitsToDouble(twice(i)))),
        Named.of("big integers", i -> new Data.Boxed(BigInteger.valueOf((i << 32) - 31 * i))),
        Named.of("strings", i -> new Data.Boxed(pairs(i))),
        Named.of("lists of longs", i -> new Data.Boxed(List.of(twice(i)))),
        Named.of("lists that cancel", i -> new Data.Boxed(List.of((int) i, (int) (-31 * i)))),
        Named.of("sets", i -> new Data.Boxed(Set.of((int) i, (int) -i))),
        Named.of("maps", i -> new Data.Boxed(Map.of(i, i))),
        Named.of("options", i -> new Data.Boxed(Optional.of(OptionalLong.of(twice(i))))),
        Named.of("arrays", i -> new Data.Table(new long[][] {{twice(i)}})),
        Named.of("fields that cancel by 31", i -> new Data.Point((int) -i, 31 * i)),
        Named.of("fields that cancel by 92821", i -> new Data.Point((int) -i, 92_821 * i)));
  }

  @ParameterizedTest
  @MethodSource("families")
  void regularValuesAreToldApartByTheirHashes(LongFunction<Data> family) {
    IrType<Data> ir = MergeTest_DataIr.INSTANCE;
    List<Data> twoOfEach =
        LongStream.range(0, 2 * COUNT).mapToObj(i -> family.apply(1 + i / 2)).toList();
    long hashes =
        twoOfEach.stream()
            .map(node -> ir.access().attributeHash(ir.access().op(node), node))
            .distinct()
            .count();
    assertThat(hashes).isAtLeast(COUNT - 2);
    assertThat(ir.size(ir.merge(new Data.All(twoOfEach)))).isEqualTo(COUNT + 1);
  }
}
