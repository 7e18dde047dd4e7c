package dev.regraft.engine.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Keeps the named patterns of an IR or a rule set, for rules that are compiled later. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface NamedPatterns {
  /** The text of each definition. */
  String[] value();
}
