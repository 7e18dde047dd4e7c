/**
 * What generated code alone calls. Matchers that an earlier release generated link against it, so
 * it only ever grows.
 */
@NullMarked
package dev.regraft.engine.spi;

import org.jspecify.annotations.NullMarked;
