/** Offers one node to a list of rules, and holds what the rules of one run share. */
@NullMarked
package dev.regraft.engine.internal.match;

import org.jspecify.annotations.NullMarked;
