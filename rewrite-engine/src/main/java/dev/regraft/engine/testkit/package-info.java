/** Tests rules, with any test framework or none: a failure is an {@link AssertionError}. */
@NullMarked
package dev.regraft.engine.testkit;

import org.jspecify.annotations.NullMarked;
