package failing;

import dev.regraft.annotations.*;
import java.util.*;

final class Descriptions {
  @Ir
  sealed interface Sealed {
    final class Column implements Sealed {
      final String name;
      String table;
      transient int hash;

      Column(String name) {
        this.name = name;
      }
    }

    record Sort(List<SortKey> keys, Criteria criteria) implements Sealed {}

    record Call(@Nullable List<Sealed> arguments, List<@Nullable Sealed> slots) implements Sealed {}

    record Table(@Children Map<Sealed, Sealed> rows) implements Sealed {}
  }

  static final class SortKey {
    final Sealed key;

    SortKey(Sealed key) {
      this.key = key;
    }
  }

  interface Criteria {}

  record On(Sealed condition) implements Criteria {}

  @java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE)
  @interface Nullable {}

  @Ir
  abstract static class Open {
    static class Block extends Open {
      final List<Open> statements = new ArrayList<>();
    }

    static class Text extends Open {
      private final String text;

      Text(char letter) {
        text = "" + letter;
      }

      String getText() {
        return text;
      }
    }

    record Arm(Open test) {}

    static class Choice extends Open {
      final Arm arm;
      final int depth = 1;

      Choice(Arm arm) {
        this.arm = arm;
      }
    }
  }

  @RuleSet(ir = Open.class)
  @Patterns("""
      Block([x]) ~> Block([x, x]),
      Text("a") ~> Text("b"),
      Arm(x) ~> x,
      Choice(Arm(Text(_)), 1) ~> Choice(Arm(Block([])), 2),
      """)
  static final class Rules {}

  @Ir(adapts = Number.class)
  interface Shadowed {
    @Adapts(Long.class)
    interface Any {
      static Long create(long longValue) {
        return longValue;
      }
    }

    @Adapts(Long.class)
    interface Zero {
      static boolean matches(Long number) {
        return number == 0;
      }

      static Long create() {
        return 0L;
      }
    }
  }

  enum Unary { MINUS }

  enum Binary { MINUS }

  @Ir
  sealed interface Clash {
    record One(@Operator Unary op, Clash operand) implements Clash {}

    record Two(@Operator Binary op, Clash left, Clash right) implements Clash {}
  }

  @Ir(metadata = "locaton")
  interface Misspelt {
    record Leaf(int location) implements Misspelt {}
  }

  @Ir(packages = "no.such.place")
  interface Nowhere {}

  @Ir
  sealed interface Childless {
    record Leaf(@Children List<String> names) implements Childless {}
  }
}

final class Unlisted extends Descriptions.Open {}

@Ir
sealed interface Buried {
  record First(Second next) {}

  record Second(Third next) {}

  record Third(Fourth next) {}

  record Fourth(Buried node) {}

  record Deep(First first) implements Buried {}

  interface Nodes extends Iterable<Buried> {}

  record Listed(Nodes nodes) implements Buried {}
}

@Ir
interface Unread {
  class Literal implements Unread {
    private final int value;

    Literal(int value) {
      this.value = value;
    }
  }

  class Tuple implements Unread {
    private final List<Unread> items;

    Tuple(List<Unread> items) {
      this.items = items;
    }
  }

  class Checked implements Unread {
    final Unread operand;

    Checked(Unread operand) throws Exception {
      this.operand = operand;
    }
  }
}

@Ir
interface Packed {
  class Pair implements Packed {
    private final Packed[] both;

    Pair(Packed left, Packed right) {
      both = new Packed[] {left, right};
    }

    Packed left() {
      return both[0];
    }

    Packed right() {
      return both[1];
    }
  }

  @Identity
  record Symbol(Packed initializer) {}

  record Use(Symbol symbol) implements Packed {}
}
