package dev.regraft.engine.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Tells the processor what the class files of an IR do not reliably hold: its fields, in order. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Layout {
  /**
   * For each class, its name and then {@code field:ROLE}, with {@code :child} if it is taken from a
   * child, and {@code ?} if it is nullable. Options follow a semicolon. Other facts about a class
   * are entries that start with {@code class#topic}.
   */
  String[] value();
}
