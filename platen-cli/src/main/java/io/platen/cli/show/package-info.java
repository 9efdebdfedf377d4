/** Lays records out under a ruler, for {@code platen show}. */
@NullMarked
package io.platen.cli.show;

import org.jspecify.annotations.NullMarked;
