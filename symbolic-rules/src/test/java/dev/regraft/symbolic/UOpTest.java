package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.GraphRewrite;
import dev.regraft.symbolic.text.Problem;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UOpTest {
  private static final UOp I = UOp.variable("i", 0, 3);
  private static final UOp P = UOp.variable("p", DType.BOOL);
  private static final UOp X = UOp.variable("x", DType.FLOAT32);
  private static final UOp VECTOR = UOp.variable("v", DType.FLOAT32.vector(4));
  private static final UOp TENSOR = UOp.variable("t", DType.FLOAT32.tensor(List.of(1, 3)));
  private static final UOp BUFFER = Buffer.of("b", DType.FLOAT32.pointer(), 8);
  private static final UOp RANGE = Range.of(UOp.index(4), 0, AxisKind.LOOP);

  /** One node of each class, with its type. */
  private static Map<UOp, String> everyClass() {
    List<Axis> axes = List.of(new Axis(0, 4));
    UOp store = Store.of(BUFFER, I, X);
    return Map.ofEntries(
        Map.entry(I, "index"),
        Map.entry(UOp.constant(DType.UINT8, 1), "uint8"),
        Map.entry(
            VConst.of(List.of(ConstValue.of(1), ConstValue.of(2)), DType.INT8.vector(2)), "int8x2"),
        Map.entry(X.sqrt(), "float32"),
        Map.entry(TENSOR.lt(0), "bool[1,3]"),
        Map.entry(P.where(I, I), "index"),
        Map.entry(VECTOR.cast(DType.INT8), "int8x4"),
        Map.entry(X.bitCast(DType.UINT32), "uint32"),
        Map.entry(Vectorize.of(List.of(X, X)), "float32x2"),
        Map.entry(VECTOR.gep(3), "float32"),
        Map.entry(Bind.of(I, UOp.index(2)), "index"),
        Map.entry(Reshape.of(TENSOR, List.of(3)), "float32[3]"),
        Map.entry(Permute.of(TENSOR, List.of(1, 0)), "float32[3,1]"),
        Map.entry(Expand.of(TENSOR, List.of(5, 3)), "float32[5,3]"),
        Map.entry(Pad.of(TENSOR, List.of(List.of(1, 2), List.of(0, 0))), "float32[4,3]"),
        Map.entry(Shrink.of(TENSOR, List.of(List.of(0, 1), List.of(1, 3))), "float32[1,2]"),
        Map.entry(Flip.of(TENSOR, List.of(1)), "float32[1,3]"),
        Map.entry(ReduceAxis.of(TENSOR, ReduceOp.MAX, List.of(1)), "float32[1,1]"),
        Map.entry(Contiguous.of(TENSOR), "float32[1,3]"),
        Map.entry(Detach.of(TENSOR), "float32[1,3]"),
        Map.entry(Multi.of(TENSOR, 1), "float32[1,3]"),
        Map.entry(MSelect.of(TENSOR, 1), "float32[1,3]"),
        Map.entry(Copy.of(TENSOR, 1), "float32[1,3]"),
        Map.entry(AllReduce.of(TENSOR, ReduceOp.ADD, 0), "float32[1,3]"),
        Map.entry(Assign.of(TENSOR, TENSOR.neg()), "float32[1,3]"),
        Map.entry(Unroll.of(VECTOR, axes), "float32"),
        Map.entry(Contract.of(X, axes), "float32x4"),
        Map.entry(Bufferize.of(X, List.of(RANGE)), "float32[4]"),
        Map.entry(RANGE, "index"),
        Map.entry(End.of(store, List.of(RANGE)), "void"),
        Map.entry(Reduce.of(X, List.of(RANGE), ReduceOp.ADD), "float32"),
        Map.entry(If.of(P, List.of(store)), "void"),
        Map.entry(BUFFER, "float32*"),
        Map.entry(BufferView.of(BUFFER, 4, 4), "float32*"),
        Map.entry(Index.of(TENSOR, List.of(I, I), Optional.of(P)), "float32"),
        Map.entry(PointerIndex.of(BUFFER, I), "float32*"),
        Map.entry(Load.of(BUFFER, I), "float32"),
        Map.entry(LoadGated.of(BUFFER, I, P), "float32"),
        Map.entry(store, "void"),
        Map.entry(StoreGated.of(BUFFER, I, X, P), "void"),
        Map.entry(Wmma.of(VECTOR, VECTOR, VECTOR, 2, 2, 2), "float32x4"),
        Map.entry(Kernel.of(store, List.of(BUFFER)), "void"),
        Map.entry(Sink.of(List.of(store)), "void"));
  }

  @Test
  void everyClassIsBuiltPrintedAndRebuilt() {
    assertThat(everyClass().keySet().stream().map(Object::getClass).toList())
        .containsExactlyElementsIn(UOp.class.getPermittedSubclasses());
    everyClass()
        .forEach(
            (node, dtype) -> {
              assertThat(node.dtype().toString()).isEqualTo(dtype);
              assertThat(UOpIr.INSTANCE.children(node)).isEqualTo(node.sources());
              if (!node.sources().isEmpty()) {
                assertThat(node.toString()).startsWith(UOpIr.INSTANCE.operationName(node) + "(");
                List<UOp> others =
                    node.sources().stream().map(s -> s instanceof Var ? Detach.of(s) : s).toList();
                UOp changed = UOpIr.INSTANCE.withChildren(node, others);
                assertThat(changed.sources()).isEqualTo(others);
                assertThat(UOpIr.INSTANCE.withChildren(changed, node.sources())).isEqualTo(node);
              }
            });
  }

  /** The examples of the pattern language that name fields. */
  @RuleSet(ir = UOp.class)
  @Patterns(
      """
      Cast { src: x, dtype } if x.dtype() == dtype ~> x,
      Index { buffer: Bufferize { compute: Cast { src: x, .. }, .. }, gate: None, .. } ~> x,
      Load { buffer: b, index: Add(i, @one) } ~> Load(PointerIndex(b, i), Const { value: 1, dtype: INDEX }),
      """)
  static final class Fields {
    private Fields() {}
  }

  @Test
  void usersMatchFieldsByName() {
    UOp tensor = Bufferize.of(X.cast(DType.FLOAT32), List.of(RANGE));
    UOp root = Index.of(tensor, List.of(I), Optional.empty()).add(Load.of(BUFFER, I.add(1)));
    assertThat(GraphRewrite.graphRewriteBottomUp(UOpTest_FieldsMatcher.INSTANCE, root))
        .isEqualTo(X.add(Load.of(PointerIndex.of(BUFFER, I), UOp.index(1))));
  }

  @Test
  void constructionSaysWhatIsWrong() {
    refused(() -> I.add(X), "Add takes operands of one type, not index and float32");
    refused(I::sqrt, "Sqrt takes floats, not index");
    refused(() -> I.where(X, X), "Where takes a boolean condition, not index");
    refused(() -> UOp.constant(DType.INT8, 1.5), "1.5 is not a value of int8");
    refused(() -> X.bitCast(DType.INT8), "BitCast cannot turn float32 into int8: sizes differ");
    refused(() -> VECTOR.gep(4), "Gep takes lanes of float32x4, not [4]");
    refused(
        () -> Reshape.of(TENSOR, List.of(2, 2)),
        "Reshape cannot turn float32[1,3] into float32[2,2]");
    refused(
        () -> Permute.of(TENSOR, List.of(0, 0)),
        "Permute takes distinct axes of float32[1,3], not [0, 0]");
    refused(
        () -> Store.of(BUFFER, I, I), "Store takes operands of one type, not float32 and index");
    refused(
        () -> BufferView.of(BUFFER, 4, 5), "BufferView takes a part of 8 elements, not 4 from 5");
    assertThat(I.tryAdd(X)).isEmpty();
    assertThat(I.tryAdd(I)).hasValue(I.add(I));
  }

  private static void refused(Supplier<UOp> construction, String message) {
    assertThat(assertThrows(UOpTypeException.class, construction::get))
        .hasMessageThat()
        .isEqualTo(message);
    assertThat(UOp.tryBuild(construction)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
      a in -3..4; a*-2 + 1 => -7..7
      a in -9..20; b in -2..5; a/b => -20..20
      a in -9..20; a%4 => -3..3
      a in 9..10; a%4 => 1..2
      a in int8 0..100; a + 27 => 27..127
      a in int8 0..100; a + 28 => -128..127
      a in uint8 1..9; a - 2 => 0..255
      a in 0..9223372036854775807; a + 1 => -9223372036854775808..9223372036854775807
      a in 0..3; a/0 => -9223372036854775808..9223372036854775807
      """)
  void boundsAreRightUnderOverflow(String text, String bounds) {
    UOp node = Problem.parse(text).result();
    assertThat(node.vmin() + ".." + node.vmax()).isEqualTo(bounds);
  }

  private static UOp tower(UOp leaf) {
    UOp node = leaf;
    for (int i = 0; i < 200_000; i++) {
      node = i % 2 == 0 ? node.add(node) : node.sin();
    }
    return node;
  }

  @Test
  void objectMethodsAreSafeOnDeepAndSharedGraphs() {
    UOp tower = tower(X);
    UOp twin = tower(UOp.variable("x", DType.FLOAT32));
    assertThat(tower).isEqualTo(twin);
    assertThat(tower.hashCode()).isEqualTo(twin.hashCode());
    assertThat(tower).isNotEqualTo(tower(X.neg()));
    assertThat(tower.toString().length()).isLessThan(1500);
  }

  @Test
  void equalityLooksPastTheHash() {
    // "Aa" and "BB" have one String hash, so these buffers have one fingerprint.
    UOp a = Load.of(Buffer.of("Aa", BUFFER.dtype(), 8), I);
    UOp b = Load.of(Buffer.of("BB", BUFFER.dtype(), 8), I);
    assertThat(a.fingerprint()).isEqualTo(b.fingerprint());
    assertThat(tower(a)).isNotEqualTo(tower(b));
    UOp difference = a.cast(DType.INT8).sub(b.cast(DType.INT8));
    assertThat(Symbolic.simplify(difference)).isEqualTo(difference);
  }

  @Test
  void nodesAreCollectable() {
    WeakReference<UOp> node = new WeakReference<>(Symbolic.simplify(I.mul(5).add(I).mod(7)));
    for (int i = 0; i < 20 && node.get() != null; i++) {
      System.gc();
    }
    assertThat(node.get()).isNull();
  }
}
