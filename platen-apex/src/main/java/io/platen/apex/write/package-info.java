/** The parts of {@link io.platen.apex.FlatFileWriter}. */
@NullMarked
package io.platen.apex.write;

import org.jspecify.annotations.NullMarked;
