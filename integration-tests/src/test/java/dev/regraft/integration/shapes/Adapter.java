package dev.regraft.integration.shapes;

import dev.regraft.annotations.Adapts;
import dev.regraft.annotations.Group;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;
import dev.regraft.integration.shapes.Foreign.Apply;
import dev.regraft.integration.shapes.Foreign.Constant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where adapters overlap, the first one wins, so they are not in the order of their names. */
@Ir(adapts = Foreign.class)
interface Adapter {
  enum Sign {
    PLUS,
    TIMES
  }

  @Adapts(Constant.class)
  interface Num {
    static Constant create(int number) {
      return new Constant(number);
    }
  }

  @Adapts(Apply.class)
  @Group("commutative")
  interface Infix {
    static boolean matches(Apply node) {
      return node.getArguments().size() == 2;
    }

    static @Nullable Sign sign(Apply node) {
      return Map.of("+", Sign.PLUS, "*", Sign.TIMES).get(node.getSymbol());
    }

    static Foreign left(Apply node) {
      return node.getArguments().get(0);
    }

    static Foreign right(Apply node) {
      return node.getArguments().get(1);
    }

    static Foreign create(@Operator Sign sign, Foreign left, Foreign right) {
      return new Apply(sign == Sign.PLUS ? "+" : "*", left, right);
    }
  }

  @Adapts(Apply.class)
  interface Call {
    static Apply create(String symbol, List<Foreign> arguments) {
      return new Apply(symbol, arguments.toArray(new Foreign[0]));
    }

    static Apply rebuild(Apply original, String symbol, List<Foreign> arguments) {
      Apply copy = create(symbol, arguments);
      copy.comment = original.comment;
      return copy;
    }
  }
}
