/** The back end: tables in memory, and bytecode that runs on their columns. */
@NullMarked
package dev.regraft.examples.query.machine;

import org.jspecify.annotations.NullMarked;
