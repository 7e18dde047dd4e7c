package dev.regraft.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes a class that you cannot change as an operation, or with an {@link Operator} as several.
 *
 * <p>The parameters of the static method {@code create} are the fields. Each is read by a static
 * method of the same name here, or else by the adapted class's own getter. An optional {@code
 * static boolean matches(T)} narrows which instances are meant. An optional {@code rebuild(T
 * original, fields...)} is called in place of {@code create} when a child has changed.
 *
 * <p>Where operations are derived, an adapter overrides what would be derived for its class.
 * Without {@code create} it only gives a name, annotations and readers. An adapter may also
 * describe a helper class, which is no node but holds some.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Adapts {
  /** The class that is described. */
  Class<?> value();
}
