/**
 * The workings of {@code IrChecker}. {@link IrCheckRun} visits each node: {@link HiddenNodeSearch}
 * looks for nodes in its fields, and {@link Difference} compares it with what {@link Rebuilder}
 * makes of it. Both see objects through {@link ObjectParts}.
 */
@NullMarked
package dev.regraft.engine.internal.check.ir;

import org.jspecify.annotations.NullMarked;
