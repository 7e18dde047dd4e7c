package dev.regraft.integration.matching;

import dev.regraft.engine.spi.IrAccess;
import dev.regraft.integration.matching.Lang.Binary;
import dev.regraft.integration.matching.Lang.BinaryOp;
import dev.regraft.integration.matching.Lang.Pair;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Small random graphs, from few leaves so that patterns often match.
 *
 * @param wrapping whether there are nodes whose constructor wraps its children
 */
record RandomNodes(Random random, boolean wrapping) {
  private static final List<String> BINARY =
      List.of("Add", "Mul", "Sub", "Div", "Mod", "Pair", "Max", "Mix");

  /** The operations whose constructors may change their children. */
  static final List<String> NORMALISING = List.of("Max", "Mix");

  /** Returns a source of choices. The first numbers of a plain Random hardly depend on its seed. */
  static RandomNodes seeded(int seed, boolean wrapping) {
    return new RandomNodes(new Random(new SplittableRandom(seed).nextLong()), wrapping);
  }

  /** Returns the operations with two children. */
  List<String> binaryOps() {
    return wrapping ? BINARY : BINARY.subList(0, BINARY.indexOf("Mix"));
  }

  static Lang binary(String op, Object left, Object right) {
    return switch (op) {
      case "Pair" -> new Pair((Lang) left, (Lang) right);
      case "Max" -> new Lang.Max((Lang) left, (Lang) right);
      case "Mix" -> new Lang.Mix((Lang) left, (Lang) right);
      default ->
          new Binary(BinaryOp.valueOf(op.toUpperCase(Locale.ROOT)), (Lang) left, (Lang) right);
    };
  }

  /** Returns the operands, or null if the node has none of these operations. */
  static List<Lang> operands(Object node, List<String> ops) {
    if (node == null || !ops.contains(LangIr.INSTANCE.operationName((Lang) node))) {
      return null;
    }
    return LangIr.INSTANCE.children((Lang) node);
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  long number() {
    return random.nextInt(12) == 0 ? 1L << 32 : random.nextInt(6) - 1;
  }

  int bits() {
    return 8 << random.nextInt(2);
  }

  Lang node(int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 10)) {
      case 0, 1 -> new Lang.Const(number());
      case 2 -> new Lang.Var(random.nextBoolean() ? "a" : "b");
      case 3 -> oneOf(List.of(Lang.Flag.values()));
      case 4 -> new Lang.Neg(node(depth - 1));
      case 5 ->
          new Lang.Call(Stream.generate(() -> node(depth - 1)).limit(random.nextInt(3)).toList());
      case 6 -> new Lang.Cast(node(depth - 1), random.nextBoolean(), bits());
      default -> binary(oneOf(binaryOps()), node(depth - 1), node(depth - 1));
    };
  }

  /** Returns a sum of any shape. */
  Lang sum(List<Lang> terms) {
    if (terms.size() == 1) {
      return terms.get(0);
    }
    int cut = random.nextBoolean() ? terms.size() - 1 : 1 + random.nextInt(terms.size() - 1);
    return Lang.add(sum(terms.subList(0, cut)), sum(terms.subList(cut, terms.size())));
  }

  static Lang copy(Lang node) {
    IrAccess<Lang> access = LangIr.INSTANCE.access();
    int op = access.op(node);
    Lang fresh = access.create(op, access.fields(op, node));
    return LangIr.INSTANCE.withChildren(
        fresh, LangIr.INSTANCE.children(node).stream().map(RandomNodes::copy).toList());
  }
}
