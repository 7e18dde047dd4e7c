/**
 * The workings of the test kit. {@link CheckRun} drives a check: {@link SpecialInstances} and
 * {@link InstanceGenerator} make graphs for each rule from a {@link SamplePool}, {@link Oracle}
 * finds what is wrong with the outcome, and {@link Shrinker} makes that small. {@link
 * OverlapSearch} builds its graphs in the same way, from the patterns that {@link Unifier} makes of
 * two rules.
 */
@NullMarked
package dev.regraft.engine.internal.check;

import org.jspecify.annotations.NullMarked;
