/** What tracing and the test kit share, and what they need from the core. It is not exported. */
@NullMarked
package dev.regraft.engine.probe;

import org.jspecify.annotations.NullMarked;
