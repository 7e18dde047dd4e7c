/**
 * The workings of the test kit. {@link CheckRun} drives a check: {@link InstanceGenerator} makes
 * graphs for each rule, {@link Oracle} finds what is wrong with the outcome, and {@link Shrinker}
 * makes that small.
 */
@NullMarked
package dev.regraft.engine.internal.check;

import org.jspecify.annotations.NullMarked;
