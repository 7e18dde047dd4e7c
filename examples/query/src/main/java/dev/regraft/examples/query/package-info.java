/** A query compiler: text, typed IR, rules, bytecode. */
@NullMarked
package dev.regraft.examples.query;

import org.jspecify.annotations.NullMarked;
