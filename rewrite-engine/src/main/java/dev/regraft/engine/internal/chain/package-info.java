/** Finds terms in chains of an associative and commutative operation. */
@NullMarked
package dev.regraft.engine.internal.chain;

import org.jspecify.annotations.NullMarked;
