/** Join ordering: a greedy pass places the predicates, and saturation finds the cheapest order. */
@NullMarked
package dev.regraft.examples.joins;

import org.jspecify.annotations.NullMarked;
