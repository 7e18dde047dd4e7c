/** Looks at the rules of a set together, for those that never fire and those that never stop. */
@NullMarked
package dev.regraft.processor.check;

import org.jspecify.annotations.NullMarked;
