/** The {@code platen} command. */
@NullMarked
package io.platen.cli;

import org.jspecify.annotations.NullMarked;
