/** The target: its IR, instruction selection and a simulator. */
@NullMarked
package dev.regraft.examples.compiler.machine;

import org.jspecify.annotations.NullMarked;
