/** How fields hold their children in collections, options, maps and helper classes. */
@NullMarked
package dev.regraft.engine.internal.container;

import org.jspecify.annotations.NullMarked;
