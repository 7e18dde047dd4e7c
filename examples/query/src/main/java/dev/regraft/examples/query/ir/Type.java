package dev.regraft.examples.query.ir;

import java.time.LocalDate;
import java.util.Locale;

/** The type of a column or an expression. Any value may also be null. */
public enum Type {
  BOOL(Boolean.class),
  INT(Long.class),
  FLOAT(Double.class),
  TEXT(String.class),
  DATE(LocalDate.class);

  public final Class<?> javaClass;

  Type(Class<?> javaClass) {
    this.javaClass = javaClass;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
