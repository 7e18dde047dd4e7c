/** The workings of equality saturation: the e-graph, e-matching, extraction and proofs. */
@NullMarked
package dev.regraft.engine.internal.egraph;

import org.jspecify.annotations.NullMarked;
