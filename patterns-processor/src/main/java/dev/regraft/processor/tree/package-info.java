/** Phase 5: lowers patterns to rows of tests, and merges the rows into one decision tree. */
@NullMarked
package dev.regraft.processor.tree;

import org.jspecify.annotations.NullMarked;
