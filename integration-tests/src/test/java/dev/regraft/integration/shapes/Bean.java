package dev.regraft.integration.shapes;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Metadata;
import dev.regraft.annotations.Operator;
import org.jspecify.annotations.Nullable;

/** Final classes without equals, in each style of making and reading them. */
@Ir
abstract sealed class Bean {
  static final class Num extends Bean {
    final int value;

    Num(int value) {
      this.value = value;
    }
  }

  static final class Name extends Bean {
    private final String text;
    private final boolean global;

    Name(String text) {
      this(text, false);
    }

    Name(String text, boolean global) {
      this.text = text;
      this.global = global;
    }

    String getText() {
      return text;
    }

    boolean isGlobal() {
      return global;
    }
  }

  abstract static sealed class Pair extends Bean {
    private final Bean left;
    private final Bean right;

    Pair(Bean left, Bean right) {
      this.left = left;
      this.right = right;
    }

    Bean left() {
      return left;
    }

    Bean right() {
      return right;
    }
  }

  static final class Times extends Pair {
    Times(Bean left, Bean right) {
      super(left, right);
    }
  }

  static final class Plus extends Pair {
    private Plus(Bean left, Bean right) {
      super(left, right);
    }

    static Bean of(Bean left, Bean right) {
      return left instanceof Num a && right instanceof Num b
          ? new Num(a.value + b.value)
          : new Plus(left, right);
    }
  }

  static final class Jump extends Bean {
    enum Mode {
      NEAR,
      FAR
    }

    final Mode mode;
    final Bean condition;
    final int line;

    Jump(@Operator Mode mode, @Nullable Bean condition, @Metadata int line) {
      this.mode = mode;
      this.condition = condition;
      this.line = line;
    }
  }
}
