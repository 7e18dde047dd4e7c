package dev.regraft.integration.shapes;

import java.util.List;

/** Open classes of some library, whose equals must not be trusted. */
abstract class Foreign {
  @Override
  public final boolean equals(Object other) {
    throw new UnsupportedOperationException();
  }

  @Override
  public final int hashCode() {
    throw new UnsupportedOperationException();
  }

  static class Constant extends Foreign {
    final int number;

    Constant(int number) {
      this.number = number;
    }
  }

  static class Apply extends Foreign {
    private final String symbol;
    private final List<Foreign> arguments;
    String comment = "";

    Apply(String symbol, Foreign... arguments) {
      this.symbol = symbol;
      this.arguments = List.of(arguments);
    }

    String getSymbol() {
      return symbol;
    }

    List<Foreign> getArguments() {
      return arguments;
    }
  }
}
